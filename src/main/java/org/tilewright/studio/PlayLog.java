package org.tilewright.studio;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.game.Act;
import org.tilewright.game.GameState;
import org.tilewright.game.Poses;
import org.tilewright.game.Rule;
import org.tilewright.game.Table;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Reads;
import org.tilewright.game.record.Aftermath;
import org.tilewright.game.record.Award;
import org.tilewright.game.record.Match;
import org.tilewright.game.record.Turn;
import org.tilewright.game.steps.Trigger;
import org.tilewright.game.text.Commentary;
import org.tilewright.grid.Cell;

/** Tells, in words, what has happened in a game and what it is waiting for. */
final class PlayLog {
    private static final int TURNS_SHOWN = 300;

    /**
     * A move, or the final scoring, with what the rules then did and the points that it gave.
     *
     * @param seat on whose table its {@code cells} are; -1 if no player did it
     */
    record Entry(String text, int seat, List<Cell> cells, List<String> effects, List<Points> points) {}

    /** {@code why} says what scored and what was counted, {@code rate} what each counts for, and {@code cells} where. */
    record Points(int seat, int points, String why, String rate, List<Cell> cells) {}

    private PlayLog() {}

    static String name(int seat) {
        return "Player " + (seat + 1);
    }

    static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    static String status(Sitting sitting) {
        GameState state = sitting.state();
        if (state.isOver()) {
            return Commentary.result(state, PlayLog::name) + ". The game ended: " + state.outcome() + ".";
        }
        if (!sitting.awaitsHuman()) {
            return name(state.player()) + " is thinking";
        }
        boolean optional = state.otherMoves().stream()
                .anyMatch(move -> state.question().verb(move).equals(Act.DONE));
        return name(state.player()) + ": " + (state.question().isStuck(state) ? "no tile fits, so " : "")
                + state.question().prompt(state) + (optional ? "?" : "");
    }

    /** The latest moves, the last one first. */
    static List<Entry> log(Match match) {
        List<Turn> turns = new ArrayList<>(match.turns());
        match.pending().ifPresent(turns::add);
        Map<Integer, List<Points>> byTurn = new HashMap<>();
        List<Points> atEnd = new ArrayList<>();
        for (Award award : match.awards()) {
            List<Points> points =
                    award.atEnd() ? atEnd : byTurn.computeIfAbsent(award.turn(), turn -> new ArrayList<>());
            points.add(new Points(
                    award.player(), award.points(), capital(award.why()), award.rate(), cells(award, match.state())));
        }
        List<Entry> log = new ArrayList<>();
        if (!atEnd.isEmpty()) {
            log.add(new Entry("Final scoring", -1, List.of(), List.of(), atEnd));
        }
        if (byTurn.containsKey(turns.size())) {
            log.add(new Entry("Before play", -1, List.of(), List.of(), byTurn.get(turns.size())));
        }
        Map<Integer, List<String>> after = new HashMap<>();
        for (Aftermath aftermath : match.aftermaths()) {
            after.computeIfAbsent(aftermath.turn(), turn -> new ArrayList<>())
                    .addAll(Commentary.told(aftermath, PlayLog::name));
        }
        for (int n = turns.size() - 1; n >= Math.max(0, turns.size() - TURNS_SHOWN); n--) {
            Turn turn = turns.get(n);
            log.add(new Entry(
                    Commentary.tell(turn, match.state().game(), false, PlayLog::name),
                    turn.player(),
                    turn.act().cells(),
                    after.getOrDefault(n, List.of()),
                    byTurn.getOrDefault(n, List.of())));
        }
        return log;
    }

    /** Where what scored lies. Final points that count things all over the table are for the player's tiles there. */
    private static List<Cell> cells(Award award, GameState state) {
        if (!award.cells().isEmpty() || !award.atEnd()) {
            return award.cells();
        }
        List<Expression> formulas = state.game().rulesOf(Trigger.Scoring.class).stream()
                .map(Trigger.Scoring::trigger)
                .filter(rule -> rule.moment() == Rule.Moment.END && !rule.sort().isPlaced())
                .flatMap(rule -> Stream.ofNullable(rule.points()))
                .filter(points -> points.source(0) == award.source())
                .map(points -> points.worth())
                .toList();
        if (formulas.isEmpty() || !formulas.stream().allMatch(formula -> formula.reads(Reads.TABLE))) {
            return List.of();
        }
        boolean own = state.game().tables() == 1 && formulas.stream().allMatch(formula -> formula.reads(Reads.OWNER));
        Table table = state.tableau(award.player()).table();
        return IntStream.range(0, table.tiles())
                .map(table::laid)
                .filter(head -> !own || table.owner(head) == award.player())
                .mapToObj(head -> Poses.cells(state.game().faces(), table.face(head), table.position(head)))
                .flatMap(List::stream)
                .toList();
    }
}
