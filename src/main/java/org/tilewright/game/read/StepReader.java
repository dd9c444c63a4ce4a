package org.tilewright.game.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Conditions;
import org.tilewright.game.Counter;
import org.tilewright.game.Counting;
import org.tilewright.game.Marker;
import org.tilewright.game.Piece;
import org.tilewright.game.Rule;
import org.tilewright.game.Setup;
import org.tilewright.game.SupplyRules;
import org.tilewright.game.Zone;
import org.tilewright.game.formula.English;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Reads;
import org.tilewright.game.formula.Scope;
import org.tilewright.game.formula.Sort;
import org.tilewright.game.steps.Action;
import org.tilewright.game.steps.Choose;
import org.tilewright.game.steps.Claim;
import org.tilewright.game.steps.Effect;
import org.tilewright.game.steps.Exchange;
import org.tilewright.game.steps.Lay;
import org.tilewright.game.steps.Plan;
import org.tilewright.game.steps.Put;
import org.tilewright.game.steps.Requirement;
import org.tilewright.game.steps.SetDown;
import org.tilewright.game.steps.Stock;
import org.tilewright.game.steps.Take;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;

/** Reads the steps of the {@code setup}, {@code round} and {@code turn} sections. */
final class StepReader {
    static final List<String> VERBS = List.of(
            "lay",
            "claim",
            "take",
            "discard",
            "exchange",
            "put",
            "lift",
            "place",
            "choose",
            "do",
            "repeat",
            "one-of",
            "each-player",
            "for",
            "turn");

    /** What to write in place of everyday words that are no steps. */
    private static final Map<String, String> OTHER_WORDS = Map.of(
            "then",
            "'do:' beside the 'if:'",
            "play",
            "'lay' for a tile, or 'again' for another turn",
            "pass",
            "'may' before a step that can be left, or 'pass' among the options of a 'one-of'",
            "pay",
            "'add: {money: -2}'",
            "gain",
            "'add: {money: 2}' or 'score: 2'",
            "buy",
            "'take' with 'only: price <= money', and then 'add: {money: -price of taken}'",
            "deal",
            "'draw', or give the hand a size under 'supply:'",
            "shuffle",
            "'draw': a stack is always drawn from at random",
            "remove",
            "'recall' for pieces, 'clear' for tokens or 'discard' for what is held. A tile that has been laid stays",
            "flip",
            "'capture' to make a tile yours. A tile that has been laid stays as it lies");

    private static final int MAX_DEPTH = 20;
    private static final int MAX_STEPS = 500;

    private final Setup setup;
    private final Language language;
    private final Definitions definitions;
    private final Zones zones;
    private final EffectReader effects;
    private final List<Rule.Restriction> placement;
    private final @Nullable Expression[] needs;
    private int depth;
    private int steps;

    /** Formulas are about the tile last laid, once a step of their section lays one. */
    private Scope scope = Scope.NONE;

    /** Whether each tile that is laid is followed by a claim, because the file has no step that says when. */
    boolean claimsAfterLaying;

    /** The designer's own sentences for steps that have others inside them. */
    final IdentityHashMap<Plan, List<String>> said = new IdentityHashMap<>();

    boolean laysCopies;
    Counting counting = Counting.FREE;

    StepReader(
            Setup setup,
            Language language,
            Definitions definitions,
            Zones zones,
            EffectReader effects,
            List<Rule.Restriction> placement,
            @Nullable Expression[] needs) {
        this.setup = setup;
        this.language = language;
        this.definitions = definitions;
        this.zones = zones;
        this.effects = effects;
        this.placement = placement;
        this.needs = needs;
    }

    /** Whether any pieces go on the tile just laid, with no condition of their own. */
    boolean claimsPlainly() {
        return needs.length == 0 || (claimsAfterLaying && Arrays.stream(needs).allMatch(Objects::isNull));
    }

    /** Reads a whole section. */
    Plan section(List<Node> written) {
        scope = Scope.NONE;
        return read(written);
    }

    private Plan read(List<Node> written) {
        List<Plan> plans = new ArrayList<>();
        for (Node step : written) {
            if (++depth > MAX_DEPTH || ++steps > MAX_STEPS) {
                throw step.error("a file has at most " + MAX_STEPS + " steps, nested " + MAX_DEPTH
                        + " deep, and none may be defined by means of itself");
            }
            plans.add(step.isMap() || step.isText() ? told(Details.of(step)) : read(step.items()));
            depth--;
        }
        plans.removeIf(Plan.Block.NOTHING::equals);
        return plans.size() == 1 ? plans.get(0) : new Plan.Block(plans);
    }

    private Plan told(Details step) {
        Plan plan = modified(step);
        boolean whole = step.word().matches("do|repeat|oneof|eachplayer|for")
                || definitions.ruleNames().stream().anyMatch(name -> Spelling.same(name, step.word()));
        step.find("says")
                .filter(any -> whole && !plan.equals(Plan.Block.NOTHING))
                .ifPresent(says ->
                        said.put(plan, says.items().stream().map(Node::text).toList()));
        return plan;
    }

    private Plan modified(Details step) {
        Optional<Expression> when = condition(step, "if");
        Plan plan = plain(step);
        Optional<Node> name = step.find("name")
                .filter(any ->
                        !EffectReader.VERBS.contains(step.word()) || step.word().matches("add|set|draw|move"));
        if (name.isPresent()) {
            plan = new Plan.Named(name.get().text(), plan);
        }
        if (step.keys().flag("optional", step.word().equals("claim"))) {
            plan = new Plan.May(plan);
        }
        Expression times =
                step.find("times").map(node -> language.number(node, scope)).orElse(null);
        Expression whilst = isRota(step) ? null : condition(step, "while").orElse(null);
        if (times != null || whilst != null || step.word().equals("repeat")) {
            plan = new Plan.Repeat(times, whilst, plan);
        }

        Plan otherwise = step.find("else").map(node -> read(node.items())).orElse(Plan.Block.NOTHING);
        if (when.isEmpty() && step.find("else").isPresent()) {
            throw step.verb().error("'else' needs an 'if' beside it");
        }
        Plan then = plan;
        return when.map(test -> test.constant()
                        .map(value -> value != 0 ? then : otherwise)
                        .orElse(new Plan.When(test, then, otherwise)))
                .orElse(then);
    }

    private static boolean isRota(Details step) {
        return step.word().equals("eachplayer") || step.word().equals("for");
    }

    private Optional<Expression> condition(Details step, String key) {
        return step.find(key).map(node -> language.condition(node, scope));
    }

    private Plan plain(Details step) {
        Optional<Node> defined = definitions.expand("turn", step.verb(), step.own());
        if (defined.isPresent()) {
            return read(defined.get().allow("do").get("do").items());
        }
        return switch (step.word()) {
            case "do", "repeat" ->
                read(step.allow("do")
                        .mainOr("do")
                        .orElseGet(() -> step.needMain(step.word() + ": [lay, draw]"))
                        .items());
            case "oneof" ->
                oneOf(step.allow().needMain("one-of: [lay, exchange]").items());
            case "eachplayer", "for" -> rota(step.allow("do", "lowest", "highest", "reverse"));
            case "turn" -> new Plan.Turn();
            case "lay" -> lay(step.allow("from", "only", "copy", "stuck", "require", "prefer", "avoid"));
            case "claim" -> decide(claim(step.allow("piece", "among")), step);
            case "take", "discard" -> decide(take(step.allow("from", "to", "only")), step);
            case "exchange" -> decide(exchange(step.allow("from", "only")), step);
            case "put", "lift" -> decide(put(step.allow("from", "to", "only", "require")), step);
            case "place" -> decide(place(step.allow("require")), step);
            case "choose" -> decide(choose(step.allow("counter", "from", "to")), step);
            default -> {
                refuseOtherWord(step);
                if (EffectReader.VERBS.stream().noneMatch(verb -> Spelling.same(verb, step.word()))) {
                    throw step.verb()
                            .error(Spelling.unknown(
                                    "step",
                                    step.verb().text(),
                                    Stream.of(VERBS, EffectReader.VERBS, definitions.ruleNames())
                                            .flatMap(List::stream)
                                            .toList()));
                }
                int asked = language.subjectUses();
                Effect effect = effects.read(step, scope, "a step of the rules said so");
                boolean idle = step.word().equals("refill")
                        && setup.supply().zones().stream().allMatch(zone -> zone.size() == 0);
                yield idle
                        ? Plan.Block.NOTHING
                        : new Plan.Do(
                                new Effect(
                                        effect.verb(), says(step, effect.words()), effect.personal(), effect.doing()),
                                language.subjectUses() > asked);
            }
        };
    }

    /** With 'pass' among the options, the player may leave them all. */
    private Plan oneOf(List<Node> written) {
        List<Node> options = written.stream()
                .filter(option -> !option.isText() || !Spelling.same(option.text(), "pass"))
                .toList();
        Plan choice = new Plan.OneOf(options.stream()
                .map(option -> read(List.of(option)))
                .filter(option -> !option.equals(Plan.Block.NOTHING))
                .toList());
        return options.size() < written.size() ? new Plan.May(choice) : choice;
    }

    static void refuseOtherWord(Details step) {
        if (OTHER_WORDS.containsKey(step.word())) {
            throw step.verb()
                    .error("there is no step '" + step.verb().text() + "'. Write " + OTHER_WORDS.get(step.word()));
        }
    }

    private static String says(Details step, String usual) {
        return step.find("says").map(Node::text).orElse(usual);
    }

    private Plan decide(Action action, Details step) {
        return new Plan.Decide(
                action,
                step.find("stuck")
                        .map(node -> node.choice("way out", SupplyRules.Stuck.class))
                        .orElse(setup.supply().stuck()));
    }

    private Plan rota(Details step) {
        boolean named = step.word().equals("for");
        Node body = (named ? step.find("do") : step.mainOr("do"))
                .orElseThrow(() -> step.verb().error("say what is done, as in 'do: turn'"));
        Optional<Node> highest = step.find("highest");
        if (highest.isPresent() && step.find("lowest").isPresent()) {
            throw step.verb()
                    .error(
                            "players go in one order. Keep 'lowest' or 'highest', and break ties in its formula, as in '100 * score + seat'");
        }
        return new Plan.Each(
                named ? players(step.needMain("for: others")) : null,
                step.find("lowest")
                        .or(() -> highest)
                        .map(node -> language.number(node, scope))
                        .orElse(null),
                highest.isPresent() || step.keys().flag("reverse", false) ? -1 : 1,
                condition(step, "while").orElse(null),
                read(body.items()));
    }

    private Expression players(Node written) {
        Expression players = language.set(written, scope);
        if (players.sort() != Sort.PLAYER) {
            throw written.error("'for' goes through players. To go through "
                    + English.plural(players.sort().noun()) + ", write a rule under 'events:' with 'each:'");
        }
        return players;
    }

    private Plan lay(Details step) {
        scope = Scope.of(Sort.TILE);
        Stock source = zones.source(step, step.mainOr("from"), Zone.HAND);
        if (source.only() != null && source.only().reads(Reads.FITS)) {
            throw step.verb().error("only tiles that fit are ever laid. Remove 'fits'");
        }
        List<Requirement> own = PlacementReader.requirements(step.keys(), true, setup, language);
        List<Rule.Restriction> all =
                Stream.concat(own.stream(), placement.stream()).toList();
        if (all.size() > Conditions.MAX) {
            throw step.verb().error("a tile can be held to at most " + Conditions.MAX + " rules of placement");
        }
        boolean copies = step.keys().flag("copy", false);
        laysCopies |= copies;
        Conditions conditions = new Conditions(all, setup.faces());
        counting = Collections.max(List.of(counting, conditions.counting()));
        String from = source.zones()[0] == Zone.HAND && source.zones().length == 1
                ? ""
                : " from " + zones.phrase(source.zones());
        String rules = own.stream()
                .map(Requirement::reason)
                .map(reason ->
                        reason.replaceFirst("^a tile must be laid", "").replaceFirst("^a tile must", " that must"))
                .distinct()
                .map(reason -> reason.startsWith(" ") ? reason : "; " + reason)
                .collect(Collectors.joining(" and"));
        String prompt = (copies ? "lay your own copy of a tile" : "lay a tile") + from + Zones.only(source) + rules;
        Plan lay = decide(new Lay(says(step, prompt), source, conditions, copies, setup), step);
        if (!claimsAfterLaying) {
            return lay;
        }
        return new Plan.Block(
                List.of(lay, modified(Details.of(Node.ofText(step.verb().location(), "claim")))));
    }

    private Action claim(Details step) {
        List<String> names = setup.rules(Piece.class).stream().map(Piece::name).toList();
        if (names.isEmpty()) {
            throw step.verb().error("there is no piece to claim with. Add a 'claim' under 'pieces:'");
        }
        int[] kinds = step.mainOr("piece")
                .map(node -> node.words().stream()
                        .mapToInt(word -> IntStream.range(0, names.size())
                                .filter(n -> Spelling.same(names.get(n), word.text()))
                                .findFirst()
                                .orElseThrow(() -> word.error(Spelling.unknown("piece", word.text(), names)))))
                .orElse(IntStream.range(0, names.size()))
                .toArray();
        Expression among = step.find("among")
                .map(node -> language.set(node, scope, Sort.FEATURE))
                .orElse(null);
        String piece = English.a(
                kinds.length == names.size() && kinds.length > 1
                        ? "piece"
                        : English.list(
                                IntStream.of(kinds)
                                        .mapToObj(n -> Spelling.spaced(names.get(n)))
                                        .toList(),
                                "or"));
        return new Claim(
                says(
                        step,
                        "put " + piece + " on " + (among == null ? "the tile just laid" : "one of " + among.things())),
                kinds,
                needs,
                among,
                language,
                setup);
    }

    private Action take(Details step) {
        boolean discards = step.word().equals("discard");
        Optional<Node> from = step.mainOr("from");
        Stock source = zones.source(step, from, discards || from.isPresent() ? Zone.HAND : zones.market(step));
        int to = zones.target(step, discards ? Zone.BOX : Zone.HAND, source.zones()[0]);
        String prompt = step.word() + " " + English.a(language.itemNoun(source.zones()[0])) + " from "
                + zones.phrase(source.zones()) + Zones.only(source)
                + (to == Zone.HAND || to == Zone.BOX
                        ? ""
                        : (source.only() == null ? "" : ",") + " into " + zones.phrase(to));
        return new Take(says(step, prompt), source, to, language, setup);
    }

    private Action exchange(Details step) {
        Stock source = zones.source(step, step.mainOr("from"), Zone.HAND);
        Zone zone = zones.get(source.zones()[0]);
        if (source.zones().length > 1
                || zone.size() > SupplyRules.MAX_HAND
                || zone.items().count() > SupplyRules.MAX_HAND
                || (setup.supply().unlimited() && source.zones()[0] == Zone.HAND)) {
            throw step.verb()
                    .error("players exchange from one hand or market of at most " + SupplyRules.MAX_HAND
                            + ", which a stack fills");
        }
        String prompt =
                "set aside any " + language.itemNoun(source.zones()[0]) + "s from " + zone.phrase() + Zones.only(source)
                        + ", draw as many from " + zones.phrase(zone.source()) + ", and mix the old ones back in";
        return new Exchange(says(step, prompt), source, false, setup);
    }

    private Action put(Details step) {
        boolean lifts = step.word().equals("lift");
        if (setup.supply().tokens().isEmpty()) {
            throw step.verb().error("this game has no tokens. Add some, as in 'tokens: {stone: 10}'");
        }
        Stock source = zones.source(step, step.mainOr(lifts ? "to" : "from"), zones.forTokens());
        Expression need = step.find("require")
                .map(node -> language.condition(node, Scope.of(Sort.CELL)))
                .orElse(null);
        String prompt = lifts
                ? "lift a token off a tile into " + zones.phrase(source.zones())
                        + (need == null ? "" : ", if " + need.clause())
                : "put a token from " + zones.phrase(source.zones()) + Zones.only(source) + " on a tile that has none"
                        + (need == null ? "" : ", so that " + need.clause());
        return new Put(says(step, prompt), source, lifts, need, setup);
    }

    private Action place(Details step) {
        List<String> names =
                setup.rules(Marker.class).stream().map(Marker::name).distinct().toList();
        if (names.isEmpty()) {
            throw step.verb()
                    .error(
                            "'place' sets a traveller down, and this game has none. Write 'lay' for a tile, 'put' for a token or 'claim' for a piece");
        }
        Node wanted = step.needMain("place marker");
        String name = names.stream()
                .filter(known -> Spelling.same(known, wanted.text()))
                .findFirst()
                .orElseThrow(() -> wanted.error(Spelling.unknown("traveller", wanted.text(), names)));
        Expression need = step.find("require")
                .map(node -> language.condition(node, Scope.of(Sort.PORT)))
                .orElse(null);
        if (need == null) {
            setup.needBoard(step.verb());
        }
        String prompt = "set " + English.a(Spelling.spaced(name)) + " on a free "
                + (need == null ? "path at the edge of the board" : "port for which " + need.clause());
        return new SetDown(says(step, prompt), name, need, language);
    }

    private Action choose(Details step) {
        Counter counter =
                effects.counter(step.mainOr("counter").orElseGet(() -> step.needMain("choose bid from 0 to 5")));
        Expression least = language.number(step.keys().get("from"), scope);
        Expression most = language.number(step.keys().get("to"), scope);
        String prompt = "choose " + (counter.shared() ? "the " : "your ") + Spelling.spaced(counter.name()) + ", from "
                + least.amount() + " to " + most.amount();
        return Choose.number(says(step, prompt), counter, least, most, language);
    }
}
