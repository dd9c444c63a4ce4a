package org.tilewright.playtest.bots;

import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.game.Counter;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.IntList;
import org.tilewright.game.Orientation;
import org.tilewright.game.Piece;
import org.tilewright.game.formula.English;

/** What players have off the table: pieces, counters, tiles and tokens. */
final class Holdings implements Gauge {
    /** With more designs than this there are too few games to tell them apart, and only what they show is counted. */
    private static final int FEW_DESIGNS = 32;

    /** A player's last few pieces are each counted apart, since they are worth more than the rest. */
    private static final int SCARCE = 3;

    private final Game game;
    private final Tally tally;
    private final int[] pieces;
    private final Counter[] counters;
    private final int[] counted;
    private final int[] zones;

    /** By item, the quantities that holding it adds one to. */
    private final int[][] traits;

    Holdings(Game game, Tally tally) {
        this.game = game;
        this.tally = tally;
        pieces = game.pieces().stream().mapToInt(this::declare).toArray();
        counters = game.counters().toArray(Counter[]::new);
        counted = game.counters().stream()
                .mapToInt(counter -> tally.declare(
                        counter.name(), !counter.shared() || game.sides() == 1 ? "1 more " + counter.name() : ""))
                .toArray();
        zones = game.drawsEachTurn() || game.supply().unlimited()
                ? new int[0]
                : IntStream.range(0, game.supply().zones().size())
                        .filter(zone -> game.supply().zone(zone).own())
                        .toArray();
        traits = zones.length == 0 ? new int[0][] : declareItems();
    }

    private int declare(Piece piece) {
        String topic = English.plural(piece.name()) + " in hand";
        int first = tally.declare(topic, English.a(piece.name()) + " in hand");
        tally.declare(topic, SCARCE);
        return first;
    }

    private int[][] declareItems() {
        int designs = game.tiles().tiles().size();
        String topic = "the tiles held";
        int tile = tally.declare(topic, 1);
        int cell = tally.declare(topic, 1);
        int port = tally.declare(topic, 1);
        int feature = tally.declare(topic, 1);
        int mark = tally.declare(topic, 1);
        List<String> items = game.items();
        int[][] all = new int[items.size()][];
        for (int item = 0; item < all.length; item++) {
            IntList list = new IntList();
            if (!game.isTile(item) || designs <= FEW_DESIGNS) {
                list.add(
                        game.isTile(item)
                                ? tally.declare(topic, 1)
                                : tally.declare("the tokens held", English.a(items.get(item)) + " held"));
            }
            if (game.isTile(item)) {
                list.add(tile);
                Orientation head = game.faces().get(game.faces().first(item));
                for (int n = 0; n < head.size(); n++) {
                    list.addUnless(n == 0 ? 1 : 0, cell);
                    for (int f = 0; head.size() <= 2 && f < head.cell(n).featureCount(); f++) {
                        Orientation.Part part = head.cell(n).part(f);
                        list.add(feature);
                        IntStream.range(0, Long.bitCount(part.ports())).forEach(any -> list.add(port));
                        IntStream.of(part.marks()).forEach(any -> list.add(mark));
                    }
                }
            }
            all[item] = list.stream().toArray();
        }
        return all;
    }

    /** Counts having so many of a piece in hand. */
    void addPieces(int piece, int stock, double factor) {
        double scarce = Math.min(stock, SCARCE);
        // The others sum to nothing over the last few pieces, which leaves their average worth to the first.
        tally.add(pieces[piece], factor * stock);
        tally.add(pieces[piece] + SCARCE, factor * (stock - scarce));
        for (int n = 1; n < SCARCE; n++) {
            tally.add(pieces[piece] + n, factor * (Math.min(1, stock / n) - scarce / SCARCE));
        }
    }

    @Override
    public void read(GameState state, int table) {
        int end = game.tables() > 1 ? table + 1 : game.players();
        for (int seat = table; seat < end; seat++) {
            double factor = tally.factor(seat);
            for (int piece = 0; piece < pieces.length; piece++) {
                addPieces(piece, state.tableau(seat).claims().stock(seat, piece), factor);
            }
            for (int n = 0; n < counters.length; n++) {
                tally.add(counted[n], factor * counters[n].get(state, seat));
            }
            for (int zone : zones) {
                IntList items = state.supply().items(zone, seat);
                for (int place = 0; place < items.size(); place++) {
                    for (int trait : traits[items.get(place)]) {
                        tally.add(trait, factor);
                    }
                }
            }
        }
    }
}
