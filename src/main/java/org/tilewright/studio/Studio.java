package org.tilewright.studio;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A running studio: a web server, reachable from this computer only, over the files in one folder. */
public final class Studio implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int THREADS = 16;

    static {
        // The JDK's server reads this once. Without it, small replies wait 40 ms for the browser's acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final HttpServer server;
    private final LabScreen lab;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);

    private Studio(HttpServer server, Folder folder) {
        this.server = server;
        Router router = new Router(new Guard(address().getPort()), folder);
        Hush hush = new Hush();
        Designs designs = new Designs(folder, hush);
        History history = new History(folder);
        history.addTo(router);
        DesignEdits edits = new DesignEdits(designs, folder, history);
        new HomeScreen(designs, folder).addTo(router);
        new TilesScreen(designs, folder, edits).addTo(router);
        new TileEditor(designs, folder, edits).addTo(router);
        new RulesScreen(designs, folder, history).addTo(router);
        new QuickTest(designs, hush).addTo(router);
        new FamilyScreen(designs, folder, edits).addTo(router);
        new PlayScreen(designs, folder, hush).addTo(router);
        lab = new LabScreen(designs, edits, hush);
        lab.addTo(router);
        new PrintScreen(designs, folder).addTo(router);
        new PuzzleScreen().addTo(router);
        server.createContext("/", router);
        server.setExecutor(threads);
        server.start();
    }

    /**
     * Starts a studio over {@code folder} and the shipped games.
     *
     * @param port 0 for any free one
     * @throws java.net.BindException if the port is taken
     */
    public static Studio start(Path folder, int port) throws IOException {
        Folder files = new Folder(folder);
        return new Studio(
                HttpServer.create(new InetSocketAddress(InetAddress.getAllByName(LOOPBACK)[0], port), 0), files);
    }

    /** Where it listens. */
    public InetSocketAddress address() {
        return server.getAddress();
    }

    /** The address to open in a browser. */
    public URI url() {
        return URI.create("http://" + LOOPBACK + ":" + address().getPort() + "/");
    }

    @Override
    public void close() {
        server.stop(0);
        lab.close();
        threads.shutdownNow();
    }
}
