package org.tilewright.playtest.bots;

import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Game;

/** What came of a game's self-play, in a designer's terms. */
public final class Training {
    /** A topic that sways the bot by less than this part of what the weightiest does is not named. */
    private static final double SLIGHT = 0.05;

    /** Each game's own, for as long as the game is in use. */
    private static final Map<Game, Slot> SLOTS = new WeakHashMap<>();

    private static final class Slot {
        @Nullable
        Training training;
    }

    /** What one more of something is worth after a quarter of a game, a half and three quarters. */
    public record Worth(String name, double early, double halfway, double late) {}

    private final Lesson lesson;
    private final String unit;
    private final int games;
    private final double pace;
    private final Map<String, Double> sway;

    /** @param sway by topic, how much it changed the worth of positions */
    Training(Lesson lesson, String unit, int games, Map<String, Double> sway, double pace) {
        this.pace = pace;
        this.lesson = lesson;
        this.unit = unit;
        this.games = games;
        this.sway = sway;
    }

    /** That of a game, which takes some seconds the first time. One that {@code stop} cuts short is not kept. */
    static Training of(Game game, BooleanSupplier stop, IntConsumer percent) {
        Slot slot;
        synchronized (SLOTS) {
            slot = SLOTS.computeIfAbsent(game, first -> new Slot());
        }
        synchronized (slot) {
            Training training =
                    slot.training == null ? new SelfPlay(game, SelfPlay.EFFORT, stop).run(percent) : slot.training;
            slot.training = stop.getAsBoolean() ? slot.training : training;
            return training;
        }
    }

    Lesson lesson() {
        return lesson;
    }

    /** What worths are counted in, such as "points". */
    public String unit() {
        return unit;
    }

    /** Roughly how many games it plays in a second. This comes from counted work, and is the same on any machine. */
    public double pace() {
        return pace;
    }

    /** How many games it learnt from. */
    public int games() {
        return games;
    }

    /** What the bot weighs besides the lead, the weightiest first; nothing if it found nothing that helps. */
    public List<String> topics() {
        List<Map.Entry<String, Double>> ranked = sway.entrySet().stream()
                .filter(topic -> !topic.getKey().isEmpty() && !lesson.isBlank())
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .toList();
        return ranked.stream()
                .filter(topic -> topic.getValue() > SLIGHT * ranked.get(0).getValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The worths, within those topics, that mean something alone. */
    public List<Worth> worths() {
        double[] early = lesson.worthsAt(0.25);
        double[] halfway = lesson.worthsAt(0.5);
        double[] late = lesson.worthsAt(0.75);
        List<Quantity> all = lesson.quantities();
        return topics().stream()
                .flatMap(topic -> IntStream.range(0, all.size())
                        .filter(n -> all.get(n).topic().equals(topic)
                                && !all.get(n).name().isEmpty()
                                && halfway[n] != 0)
                        .mapToObj(n -> new Worth(all.get(n).name(), early[n], halfway[n], late[n])))
                .toList();
    }
}
