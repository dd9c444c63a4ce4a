package org.tilewright.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.tilewright.io.InputException;
import org.tilewright.io.Shelf;
import org.tilewright.io.Source;

/** Opens designs by name, and reads one again only when one of its files has been saved. */
final class Designs {
    private static final int KEPT = 8;
    private static final int LOOKS = 50;
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(30);
    private static final Map<String, Shelf> SHELVES = Map.of("game", Shelf.RULES, "set", Shelf.TILE_SETS);

    /** A design, and a word that changes whenever one of its files is saved. */
    record Version(Design design, String revision) {}

    private record Kept(Version version, Map<Path, Stamp> stamps) {}

    private final Folder folder;
    private final Hush hush;
    private final Recent<String, Kept> kept = new Recent<>(KEPT);

    Designs(Folder folder, Hush hush) {
        this.hush = hush;
        this.folder = folder;
    }

    Design open(Request request) {
        return open(request.text("design"));
    }

    Design open(String name) {
        return version(name).design();
    }

    /** Whether a design can still be read, and is as it was. */
    boolean isAt(String name, String revision) {
        try {
            return version(name).revision().equals(revision);
        } catch (InputException broken) {
            return false;
        }
    }

    /** The design, if it is still at the {@code revision} that the page shows. */
    Design asSeen(Request request) {
        Version version = version(request.text("design"));
        if (!version.revision().equals(request.text("revision"))) {
            throw Refusal.changedMeanwhile("The design");
        }
        return version.design();
    }

    /** A name is {@code file:PATH} in the folder, or a shipped {@code game:NAME} or {@code set:NAME}. */
    synchronized Version version(String name) {
        Optional<Kept> earlier = kept.find(name);
        Set<Path> known = earlier.map(read -> read.stamps().keySet()).orElse(Set.of());
        return earlier.filter(read -> read.stamps().equals(stamps(known)))
                .orElseGet(() -> kept.put(name, read(name, known)))
                .version();
    }

    /**
     * The design as soon as it is no longer at the revision {@code known}, or as it is after a second or two. Looking
     * again and again works with every editor and on every kind of drive, which a file system's events do not.
     */
    Version next(String name, String known) {
        Version version = version(name);
        for (int look = 0; look < LOOKS && version.revision().equals(known); look++) {
            try {
                version = afterPause(name);
            } catch (InputException perhapsHalfWritten) {
                // Many editors empty a file and then write it. A fault that is real will still be there.
                version = afterPause(name);
            }
        }
        return version;
    }

    private Version afterPause(String name) {
        LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        return version(name);
    }

    /** Files are stamped before they are read, or a save between the two would never be noticed. */
    private Kept read(String name, Set<Path> expected) {
        hush.begin();
        Map<Path, Stamp> stamps = stamps(expected);
        Design design = Design.read(source(name));
        Set<Path> files = design.files();
        return files.equals(expected)
                ? new Kept(new Version(design, revision(name, stamps)), stamps)
                : read(name, files);
    }

    /** The same after a restart, so that a page left open can carry on. */
    private static String revision(String name, Map<Path, Stamp> stamps) {
        return UUID.nameUUIDFromBytes((name + new TreeMap<>(stamps)).getBytes(UTF_8))
                .toString();
    }

    Source source(String name) {
        String[] parts = name.split(":", 2);
        String rest = parts[parts.length - 1];
        if (parts[0].equals("file")) {
            return folder.source(rest);
        }
        return Optional.ofNullable(SHELVES.get(parts[0]))
                .flatMap(shelf -> Source.shipped(rest, shelf))
                .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such design. Choose one from the list"));
    }

    private static Map<Path, Stamp> stamps(Set<Path> files) {
        return files.stream().collect(Collectors.toMap(file -> file, Stamp::of));
    }
}
