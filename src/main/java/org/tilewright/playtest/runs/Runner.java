package org.tilewright.playtest.runs;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.tilewright.batch.Progress;
import org.tilewright.batch.Seeds;
import org.tilewright.game.Act;
import org.tilewright.game.Counting;
import org.tilewright.game.Dealer;
import org.tilewright.game.GameListener;
import org.tilewright.game.GameState;
import org.tilewright.game.Move;
import org.tilewright.game.record.Match;
import org.tilewright.game.record.RecordWriter;
import org.tilewright.playtest.bots.Bot;
import org.tilewright.playtest.bots.Strategy;

/** Plays games of a run on one thread, all in one state. The bag and the bots have separate streams of chance. */
final class Runner implements Function<Long, Played> {
    /** Where counting the placements costs more than a random move, that is done in the first games and then in a share. */
    private static final int COUNTED_SHARE = 1024;

    /** After so many random games, a report looks at every turn of only one round of the table in {@code WATCHED_SHARE}. */
    private static final int ALL_WATCHED = 10_000;

    private static final int WATCHED_SHARE = 24;

    private final Lineup lineup;
    private final long seed;
    private final long botSeed;
    private final long rematchSeed;
    private final boolean observing;
    private final boolean rematching;
    private final boolean recording;
    private final Progress progress;
    private final Bot[] bots;
    private final Bot[] seated;
    private final GameState state;

    /** Random games are over in microseconds; any other bot must be able to stop in the middle of one. */
    private final boolean slow;

    private final long allCounted;

    Runner(Lineup lineup, long seed, Depth depth, boolean recording, Progress progress) {
        this.lineup = lineup;
        observing = depth != Depth.RESULTS;
        rematching = depth == Depth.REMATCHES;
        this.recording = recording;
        this.progress = progress;
        this.seed = seed;
        botSeed = Seeds.derive(seed, 1);
        rematchSeed = Seeds.derive(seed, 2);
        bots = lineup.bots().stream()
                .map(bot -> bot.bot(lineup.game(), () -> isStopped(progress)))
                .toArray(Bot[]::new);
        seated = new Bot[lineup.game().players()];
        slow = !lineup.isAllRandom();
        allCounted = switch (slow ? Counting.FREE : lineup.game().counting()) {
            case FREE -> Long.MAX_VALUE;
            case QUICK -> 4096;
            case SLOW -> 256;
        };
        state = lineup.game().start(dealer(0));
    }

    @Override
    public Played apply(Long index) {
        for (int seat = 0; seat < seated.length; seat++) {
            seated[seat] = bots[lineup.botAt(seat, index)];
        }
        Observations observations =
                observing && (slow || !rematching || index < ALL_WATCHED || index / seated.length % WATCHED_SHARE == 0)
                        ? new Observations(state)
                        : null;
        Match match = recording || (observing && index == 0) ? new Match(lineup.game(), dealer(index)) : null;
        UniformRandomProvider random = Seeds.stream(botSeed, index);
        boolean counting = index < allCounted || index % COUNTED_SHARE == 0;
        state.expectRandomMoves(counting ? null : random);
        state.restart(dealer(index), observations == null ? GameListener.NONE : observations);
        boolean watched = slow || observations != null || recording;
        long placements = 0;
        int laid = 0;
        int counted = 0;

        int exchanges = 0;
        int passes = 0;
        while (!state.isOver()) {
            int move = seated[state.player()].choose(state, random);
            if (Move.isPlacement(move)) {
                laid++;
                if (counting) {
                    counted++;
                    placements += state.placements().count();
                }
            } else if (state.question().isWayOut(move)) {
                String verb = state.question().verb(move);
                exchanges += verb.equals(Act.EXCHANGE) && state.question().isStuck(state) ? 1 : 0;
                passes += verb.equals(Act.PASS) ? 1 : 0;
            }
            if (watched) {
                watch(move, observations, match);
            }
            state.play(move);
        }
        if (observations != null) {
            observations.finish(index == 0 ? match : null);
        }
        int[] scores = new int[seated.length];
        state.scoresIfEnded(scores);
        Played played = new Played(
                index,
                winner(),
                wonBy(),
                isLostByAll(),
                scores,
                state.outcome(),
                state.turns(),
                laid,
                counted,
                placements,
                state.flow().discards(),
                exchanges,
                passes,
                state.supply().unplayed(lineup.game()),
                observations,
                recording && match != null ? record(match, index) : null);
        if (rematching && observations != null && SkillAndLuck.isSampled(lineup, index)) {
            played.observed().rematch = rematch(index);
        }
        return played;
    }

    private SkillAndLuck.Rematch rematch(long index) {
        UniformRandomProvider random = Seeds.stream(rematchSeed, index);
        int again = playAgain(index, random, 0);
        int seat = (int) (index % seated.length);
        int reopened = seat == 0 || lineup.game().sides() == 1 ? again : playAgain(index, random, seat);
        if (lineup.isAllRandom()) {
            return new SkillAndLuck.Rematch(again, false, seat, reopened);
        }
        int careless = lineup.game().side(seat);
        for (int rest = careless; rest != 0; rest &= rest - 1) {
            seated[Integer.numberOfTrailingZeros(rest)] = Strategy.RANDOM.bot(lineup.game());
        }
        return new SkillAndLuck.Rematch(
                again, playAgain(index, random, 0) == Integer.numberOfTrailingZeros(careless), seat, reopened);
    }

    /** Plays a game's deal once more, unobserved, and gives the winner. */
    private int playAgain(long index, UniformRandomProvider random, int opener) {
        state.expectRandomMoves(slow ? null : random);
        state.restart(dealer(index), GameListener.NONE, opener);
        while (!state.isOver()) {
            int move = seated[state.player()].choose(state, random);
            watch(move, null, null);
            state.play(move);
        }
        return winner();
    }

    private int winner() {
        return wonBy() == 0 ? Played.DRAW : Integer.numberOfTrailingZeros(wonBy());
    }

    private boolean isLostByAll() {
        for (int seat = 0; seat < seated.length; seat++) {
            if (state.payoff(seat) >= 0) {
                return false;
            }
        }
        return true;
    }

    private int wonBy() {
        int winners = state.winners();
        return winners != 0 && state.payoff(Integer.numberOfTrailingZeros(winners)) > 0 ? winners : 0;
    }

    private void watch(int move, @Nullable Observations observations, @Nullable Match match) {
        // This also drops any game in which a bot was hurried.
        if (slow && isStopped(progress)) {
            throw new Plan.Stop();
        }
        if (observations != null) {
            observations.before(move);
        }
        if (match != null) {
            match.play(move);
        }
    }

    static boolean isStopped(Progress progress) {
        return progress.cancelled() || Thread.currentThread().isInterrupted();
    }

    private Dealer dealer(long index) {
        return dealer(seed, index);
    }

    /** What deals one game of a run. */
    static Dealer dealer(long seed, long index) {
        return Dealer.random(Seeds.stream(Seeds.derive(seed, 0), index));
    }

    private byte[] record(Match match, long index) {
        List<String> names = IntStream.range(0, seated.length)
                .mapToObj(seat -> lineup.bots().get(lineup.botAt(seat, index)).name())
                .toList();
        return RecordWriter.line(match.record().withBots(names));
    }
}
