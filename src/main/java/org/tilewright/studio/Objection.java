package org.tilewright.studio;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tilewright.game.Act;
import org.tilewright.game.GameState;
import org.tilewright.game.IllegalGame;

/** Tells a person the one rule that their move breaks. */
final class Objection {
    private static final String CLASH = "sides must match";

    private Objection() {}

    static String to(Act act, IllegalGame refusal, GameState state) {
        String reason = refusal.rule();
        if (reason.startsWith(CLASH)) {
            reason = beyondTurning(act, state).orElse(reason);
        }
        return (act.cells().isEmpty() ? "Not that: " : "Not there: ")
                + reason.replaceFirst("\\.$", "")
                        .replace("the player must", "you must")
                        .replace("the player has", "you have")
                + ".";
    }

    /** To blame the sides would have the player turn the tile. If that cannot help, this is the rule that matters. */
    private static Optional<String> beyondTurning(Act act, GameState state) {
        List<Optional<String>> turned = IntStream.range(
                        0, state.game().faces().frame().sides())
                .mapToObj(rotation -> whyNot(act.turned(rotation), state))
                .toList();
        if (act.cells().size() > 1 || state.game().tiles().isShaped() || turned.contains(Optional.<String>empty())) {
            return Optional.empty();
        }
        boolean anyTileFits = IntStream.range(0, state.placements().count())
                .anyMatch(n -> state.act(state.move(n)).cells().contains(act.cell()));
        return turned.stream()
                .flatMap(Optional::stream)
                .filter(why -> !why.startsWith(CLASH) && !why.endsWith("be turned"))
                .findFirst()
                .or(() -> state.obligation().filter(any -> !anyTileFits));
    }

    static Optional<String> whyNot(Act act, GameState state) {
        try {
            state.find(act);
            return Optional.empty();
        } catch (IllegalGame refusal) {
            return Optional.of(refusal.rule());
        }
    }
}
