package org.tilewright.game;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.tilewright.io.Node;

/**
 * What is in each {@link Zone} now. Each zone is a list, or one for each player.
 *
 * <p>A stack is drawn from at the end of its list, where its first stage lies. Drawing moves the last item into the
 * place of the one picked; an item put back is added at the end, and so joins the stage in use.
 */
public final class Supply {
    private static final int NOBODY = -1;
    private static final int SEAT_BITS = 4;

    private final Zone[] zones;
    private final int players;
    private final boolean unlimited;
    private final Node written;

    /** By zone, its first list, and 1 if each player has one. */
    private final int[] firsts;

    private final int[] strides;
    private final int[] ownZones;
    private final boolean[] slides;
    private final IntList[] lists;

    /** The same lists by zone and seat. */
    private final IntList[] bySeat;

    private final IntList bag;

    /** The lists whose items may yet be played. */
    private final IntList[] unspent;

    private final boolean hasTokens;

    /** By list: for a stack the stage in use, and for a zone that does not slide a bit for each slot that is taken. */
    private final int[] marks;

    /** By zone and stage, how many items are left when that stage is used up. */
    private final int[][] floors;

    /** By item, the shared stack that it starts in, or -1. */
    private final int[] homes;

    /** By seat, a count of the changes to that player's zones. */
    private final int[] edits;

    private final IntList owed = new IntList();

    /** The player who has waited longest for a tile since the bag ran out. */
    private int waiting = NOBODY;

    private int drawingFrom;
    private int drawingZone;
    private int drawingSeat;
    private int lastDrawn;
    private int lastSlot;

    Supply(Game game) {
        zones = game.supply().zones().toArray(Zone[]::new);
        players = game.players();
        unlimited = game.supply().unlimited();
        firsts = new int[zones.length];
        strides = new int[zones.length];
        floors = new int[zones.length][];
        homes = game.homes;
        written = game.rules().written().find("supply").orElse(game.rules().written());
        int count = 0;
        for (int zone = 0; zone < zones.length; zone++) {
            firsts[zone] = count;
            strides[zone] = zones[zone].own() ? 1 : 0;
            count += zones[zone].own() ? players : 1;
            List<List<Integer>> stages = zones[zone].stages();
            floors[zone] = new int[Math.max(1, stages.size())];
            for (int stage = stages.size() - 2; stage >= 0; stage--) {
                floors[zone][stage] =
                        floors[zone][stage + 1] + stages.get(stage + 1).size();
            }
        }
        ownZones = IntStream.range(0, zones.length).filter(this::isOwn).toArray();
        lists = new IntList[count];
        Arrays.setAll(lists, any -> new IntList());
        marks = new int[count];
        edits = new int[players];
        bag = lists[Zone.BAG];
        bySeat = new IntList[zones.length << SEAT_BITS];
        Arrays.setAll(
                bySeat,
                n -> lists[
                        firsts[n >> SEAT_BITS]
                                + Math.min(n % (1 << SEAT_BITS), players - 1) * strides[n >> SEAT_BITS]]);
        unspent = IntStream.range(0, zones.length)
                .filter(zone -> zone != Zone.BOX && !(unlimited && zone == Zone.HAND))
                .boxed()
                .flatMap(zone ->
                        IntStream.range(0, zones[zone].own() ? players : 1).mapToObj(seat -> items(zone, seat)))
                .toArray(IntList[]::new);
        hasTokens = !game.supply().tokens().isEmpty();
        slides = new boolean[zones.length];
        for (int zone = 0; zone < zones.length; zone++) {
            slides[zone] = zones[zone].slides();
        }
    }

    /** Puts in each zone what it starts with. */
    void prepare() {
        for (int zone = 0; zone < zones.length; zone++) {
            int[] items = zones[zone].items().toArray();
            for (int seat = 0; seat < (zones[zone].own() ? players : 1); seat++) {
                for (int n = 0; n < items.length; n++) {
                    add(zone, seat, items[zones[zone].isStack() ? items.length - 1 - n : n]);
                }
            }
        }
    }

    /** The items in a zone, which must not be changed. {@code seat} matters only if each player has one. */
    public IntList items(int zone, int seat) {
        return bySeat[(zone << SEAT_BITS) + seat];
    }

    public int size(int zone, int seat) {
        return items(zone, seat).size();
    }

    /** Whether each player has one of a zone. */
    public boolean isOwn(int zone) {
        return strides[zone] != 0;
    }

    /** A number that differs whenever a player's own zones may have changed. It is never 0. */
    public int edition(int seat) {
        return edits[seat] + 1;
    }

    /** If a player's own zones hold just one item, a number for that player, zone and item; otherwise -1. */
    public int soleHolding(int seat) {
        int count = 0;
        int holding = 0;
        for (int n = 0; n < ownZones.length; n++) {
            IntList items = items(ownZones[n], seat);
            if (items.size() > 0) {
                count += items.size();
                holding = (items.get(0) * ownZones.length + n) * players + seat;
            }
        }
        return count == 1 ? holding : -1;
    }

    /** How many such numbers there are. */
    public int soleHoldings() {
        return homes.length * ownZones.length * players;
    }

    public int bagSize() {
        return bag.size();
    }

    /** An item in the bag. Their order says nothing about what will be drawn. */
    public int inBag(int n) {
        return bag.get(bagSize() - 1 - n);
    }

    public int handSize(int player) {
        return size(Zone.HAND, player);
    }

    public int inHand(int player, int place) {
        return items(Zone.HAND, player).get(place);
    }

    /** Where an item first stands in a hand, or -1. */
    public int placeInHand(int player, int item) {
        return items(Zone.HAND, player).indexOf(item);
    }

    /** Goes through the tiles that are still in stacks, markets and hands. */
    public void unplayed(Game game, IntConsumer each) {
        for (IntList items : unspent) {
            items.stream().filter(game::isTile).forEach(each);
        }
    }

    /** How many they are. */
    public int unplayed(Game game) {
        int count = 0;
        for (IntList items : unspent) {
            count += items.size();
            for (int place = 0; hasTokens && place < items.size(); place++) {
                count -= game.isTile(items.get(place)) ? 0 : 1;
            }
        }
        return count;
    }

    /** The slot, from 1, of the item at a place in a zone's list. */
    public int slot(int zone, int seat, int place) {
        if (slides[zone]) {
            return place + 1;
        }
        return BitSearch.nthOfFew(marks[firsts[zone] + seat * strides[zone]], place) + 1;
    }

    /** How many of the last items of a stack can be drawn now: those of the stage in use. */
    public int drawable(int stack, int seat) {
        int list = firsts[stack] + seat * strides[stack];
        int size = lists[list].size();
        while (size > 0 && floors[stack][marks[list]] >= size) {
            marks[list]++;
        }
        return size == 0 ? 0 : size - floors[stack][marks[list]];
    }

    /** For a {@link Dealer}: the {@code n}th item that it may pick. */
    public int offered(int n) {
        IntList stack = items(drawingFrom, drawingSeat);
        return stack.get(stack.size() - 1 - n);
    }

    /** For a {@link Dealer}: the zone that is being drawn into. */
    public int drawingZone() {
        return drawingZone;
    }

    /** For a {@link Dealer}: the player who draws. */
    public int drawingSeat() {
        return drawingSeat;
    }

    /** Draws one item from a stack that has any, and returns it. */
    int draw(int stack, int zone, int seat, Dealer dealer) {
        IntList from = items(stack, seat);
        drawingFrom = stack;
        drawingZone = zone;
        drawingSeat = seat;
        int picked =
                from.size() - 1 - dealer.pick(this, floors[stack].length == 1 ? from.size() : drawable(stack, seat));
        int item = from.get(picked);
        from.swapRemove(picked);
        add(zone, seat, item);
        lastDrawn = item;
        return item;
    }

    int lastDrawn() {
        return lastDrawn;
    }

    /** Adds an item to a zone: at its end or, if it has slots, in the first that is free. */
    public void add(int zone, int seat, int item) {
        edits[seat]++;
        if (slides[zone]) {
            items(zone, seat).add(item);
            return;
        }
        int list = firsts[zone] + seat * strides[zone];
        if (lists[list].size() == Zone.MAX_SLOTS) {
            throw written.error(
                    zones[zone].phrase() + " has only " + Zone.MAX_SLOTS + " places. For more, give it 'slides: yes'");
        } else {
            lists[list].insert(Integer.numberOfTrailingZeros(~marks[list]), item);
            marks[list] |= marks[list] + 1;
        }
    }

    /** Takes the item at a place out of a zone, and returns it. An unlimited hand keeps it too. */
    public int remove(int zone, int seat, int place) {
        edits[seat]++;
        IntList items = items(zone, seat);
        int item = items.get(place);
        lastSlot = slot(zone, seat, place);
        if (!slides[zone]) {
            marks[firsts[zone] + seat * strides[zone]] &= ~(1 << (lastSlot - 1));
        }
        if (!unlimited || zone != Zone.HAND) {
            items.remove(place);
        }
        return item;
    }

    /** The slot of the item that was last {@link #remove removed}. */
    public int lastSlot() {
        return lastSlot;
    }

    /** The stack that an item goes back to. */
    public int home(int item) {
        return homes[item] < 0 ? Zone.BOX : homes[item];
    }

    /**
     * The next of the {@code playing} players whose hand is short, or -1. Once the bag has run out they queue, starting
     * with the first who went without.
     */
    int nextToDraw(int mover, int playing) {
        Zone hand = zones[Zone.HAND];
        int player = waiting == NOBODY ? mover : waiting;
        for (int i = 0; i < players; i++, player = player + 1 == players ? 0 : player + 1) {
            if (handSize(player) < hand.size() && (playing & (1 << player)) != 0) {
                boolean empty = size(hand.source(), player) == 0;
                if (empty && zones[hand.source()].own()) {
                    continue;
                }
                waiting = empty ? player : waiting == NOBODY ? NOBODY : (player + 1) % players;
                return empty ? NOBODY : player;
            }
        }
        waiting = NOBODY;
        return NOBODY;
    }

    /** Puts a player's whole hand back where it came from. */
    void returnHand(int seat) {
        for (int place = unlimited ? -1 : handSize(seat) - 1; place >= 0; place--) {
            int item = remove(Zone.HAND, seat, place);
            add(home(item), seat, item);
        }
    }

    /** Mixes whatever was drawn out of sight of {@code viewer} with what could be drawn, and deals it again. */
    void redeal(int viewer, Dealer dealer) {
        owed.clear();
        for (int zone = 0; zone < zones.length; zone++) {
            Zone.Sight sight = zones[zone].sight();
            for (int seat = 0; sight != Zone.Sight.ALL && seat < (zones[zone].own() ? players : 1); seat++) {
                boolean unseen =
                        sight == Zone.Sight.NOBODY ? zones[zone].stages().isEmpty() : seat != viewer;
                for (int place = unseen ? size(zone, seat) - 1 : -1; place >= 0; place--) {
                    int home = homes[items(zone, seat).get(place)];
                    if (home >= 0) {
                        add(home, seat, remove(zone, seat, place));
                        owed.add((home << 16) | (zone << 8) | seat);
                    }
                }
            }
        }
        for (int n = 0; n < owed.size(); n++) {
            draw(owed.get(n) >> 16, (owed.get(n) >> 8) & 0xff, owed.get(n) & 0xff, dealer);
        }
    }

    void copyFrom(Supply other) {
        waiting = other.waiting;
        System.arraycopy(other.edits, 0, edits, 0, edits.length);
        System.arraycopy(other.marks, 0, marks, 0, marks.length);
        for (int list = 0; list < lists.length; list++) {
            lists[list].copyFrom(other.lists[list]);
        }
    }
}
