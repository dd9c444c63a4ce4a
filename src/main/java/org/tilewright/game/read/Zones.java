package org.tilewright.game.read;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tilewright.game.Setup;
import org.tilewright.game.Zone;
import org.tilewright.game.formula.English;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Scope;
import org.tilewright.game.formula.Sort;
import org.tilewright.game.steps.Stock;
import org.tilewright.io.Node;

/** Reads the names of zones in steps, and keeps track of which are used for what. */
final class Zones {
    private final Setup setup;
    private final Language language;
    private final List<String> names;

    /** The zones that anything is taken from, put into and refilled by a step. */
    final Set<Integer> sources = new LinkedHashSet<>();

    final Set<Integer> filled = new HashSet<>();
    final Set<Integer> refilled = new HashSet<>();

    Zones(Setup setup, Language language) {
        this.setup = setup;
        this.language = language;
        names = setup.supply().zones().stream().map(Zone::name).toList();
    }

    int index(Node name) {
        return SupplyReader.zone(name, names);
    }

    Zone get(int index) {
        return setup.supply().zone(index);
    }

    /** The zone under {@code to}, which items from another will go into. */
    int target(Details step, int usual, int from) {
        int zone = step.find("to").map(this::index).orElse(usual);
        if (zone >= 0) {
            filled.add(zone);
            language.feed(zone, from);
            if (setup.supply().unlimited() && zone == Zone.HAND) {
                throw step.verb()
                        .error(
                                "an unlimited hand can take in nothing more. Add another under 'supply:', as in 'hands: reserve'");
            }
        }
        return zone;
    }

    /** The zones under {@code from} with the condition under {@code only}. A player must be able to see into them. */
    Stock source(Details step, Optional<Node> from, int usual) {
        return source(step, from, usual, Scope.of(Sort.ITEM), true);
    }

    /** The same where no one chooses, so that the condition can also be about what the rule is. */
    Stock source(Details step, Optional<Node> from, int usual, Scope scope) {
        return source(step, from, usual, scope, false);
    }

    private Stock source(Details step, Optional<Node> from, int usual, Scope scope, boolean chosen) {
        int[] zones = from.map(node ->
                        node.words().stream().mapToInt(this::index).distinct().toArray())
                .orElse(new int[] {usual});
        for (int zone : zones) {
            if (chosen && get(zone).isStack()) {
                throw step.verb()
                        .error(get(zone).phrase() + " is face down, so nothing in it can be chosen. Write 'draw from "
                                + names.get(zone) + "'");
            }
            sources.add(zone);
            if (get(zone).size() > 0) {
                sources.add(get(zone).source());
            }
        }
        Expression only =
                step.find("only").map(node -> language.condition(node, scope)).orElse(null);

        return new Stock(zones, only, language.evals(), setup);
    }

    /** Where a player keeps tokens: the hand, unless that gets nothing and another of their own starts with some. */
    int forTokens() {
        int designs = setup.tiles().tiles().size();
        return IntStream.range(Zone.HAND, filled.contains(Zone.HAND) ? 0 : names.size())
                .filter(zone -> get(zone).own() && !get(zone).isStack())
                .filter(zone -> IntStream.concat(
                                get(zone).items(),
                                get(zone).size() > 0 ? get(get(zone).source()).items() : IntStream.empty())
                        .anyMatch(item -> item >= designs))
                .findFirst()
                .orElse(Zone.HAND);
    }

    /** The first market. */
    int market(Details step) {
        return IntStream.range(Zone.BOX + 1, names.size())
                .filter(zone -> !get(zone).isStack() && !get(zone).own())
                .findFirst()
                .orElseThrow(() -> step.verb()
                        .error("there is no market to take from. Add one under 'supply:', as in 'markets: {row: 4}'"));
    }

    /** "the row or your hand". */
    String phrase(int... zones) {
        return English.list(
                IntStream.of(zones).mapToObj(zone -> get(zone).phrase()).toList(), "or");
    }

    /** Such as " for which its number is 3", or nothing. */
    static String only(Stock source) {
        return source.only() == null
                ? ""
                : (" for which " + source.only().clause())
                        .replaceFirst("^ for which its ", " whose ")
                        .replaceFirst("^ for which it ", " that ");
    }
}
