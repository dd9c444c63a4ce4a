package org.tilewright.game.read;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.game.Board;
import org.tilewright.game.Conditions;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.Marker;
import org.tilewright.game.Piece;
import org.tilewright.game.PlayerRange;
import org.tilewright.game.Rule;
import org.tilewright.game.RuleFile;
import org.tilewright.game.Sentence;
import org.tilewright.game.Setup;
import org.tilewright.game.Spot;
import org.tilewright.game.Step;
import org.tilewright.game.SupplyRules;
import org.tilewright.game.Surface;
import org.tilewright.game.Word;
import org.tilewright.game.Zone;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Reads;
import org.tilewright.game.steps.Claim;
import org.tilewright.game.steps.Lay;
import org.tilewright.game.steps.Narrator;
import org.tilewright.game.steps.Plan;
import org.tilewright.game.steps.Program;
import org.tilewright.game.steps.Put;
import org.tilewright.game.steps.Requirement;
import org.tilewright.io.Node;
import org.tilewright.io.Syntax;
import org.tilewright.tile.TileSet;

/** Turns a rule file into a {@link Game}, and refuses one that could not start or need not end. */
public final class RuleCompiler {
    private static final int MAX_OPENING_MOVES = 1000;

    private final RuleFile rules;
    private final Definitions definitions;
    private final Sections sections;
    private final Setup setup;
    private final PieceReader pieces;
    private final Language language;
    private final Zones zones;
    private final Set<String> dealtOnce;
    private final EffectReader effects;

    /** If they do not, a tile is drawn when it is to be laid, whatever an event may add to the hand. */
    private boolean stepsFillHand;

    private RuleCompiler(RuleFile rules, int players) {
        this.rules = rules;
        Map<String, BigDecimal> constants = constants(rules, players);
        definitions = new Definitions(rules, constants);
        sections = new Sections(rules, definitions, players);
        TileSet tiles = rules.tiles();
        Node board = PlayerRange.chooseAll(rules.section("board"), players);
        Surface surface = PlacementReader.surface(
                board, sections.list("placement"), tiles, BoardReader.read(board, tiles, players, constants));
        SupplyReader supplyReader = new SupplyReader(rules, players, constants);
        SupplyRules supply = supplyReader.read(surface);
        dealtOnce = supplyReader.dealtOnce;
        setup = new Setup(
                tiles,
                players,
                surface,
                supply,
                constants,
                rules.section("tiles").location());
        compileWords(Word.Section.PLACEMENT);
        pieces = new PieceReader(setup, sections.list("pieces"), sections.counters());
        compileWords(Word.Section.PIECES);
        language = new Language(setup, rules.parameterValues(), constants);
        setup.add(language);
        zones = new Zones(setup, language);
        effects = new EffectReader(setup, language, zones, definitions);
    }

    public static Game compile(RuleFile rules, int players) {
        return new RuleCompiler(rules, players).compile();
    }

    /** The board for a number of players, or nothing on an open table. */
    public static Optional<Board> board(RuleFile rules, int players) {
        Map<String, BigDecimal> constants = constants(rules, players);
        new Definitions(rules, constants).formulas();
        return BoardReader.read(
                PlayerRange.chooseAll(rules.section("board"), players), rules.tiles(), players, constants);
    }

    /** The keys and words of a section that lists rules, or the steps of one that lists steps. */
    public static List<String> vocabulary(String section) {
        return List.of("setup", "round", "turn").contains(section)
                ? Stream.of(StepReader.VERBS, EffectReader.VERBS, Details.MODIFIERS)
                        .flatMap(List::stream)
                        .toList()
                : Sections.vocabulary(section);
    }

    private static Map<String, BigDecimal> constants(RuleFile rules, int players) {
        Map<String, BigDecimal> constants = rules.constants();
        constants.putIfAbsent("players", BigDecimal.valueOf(players));
        return constants;
    }

    private void compileWords(Word.Section section) {
        for (Sections.Use use : sections.uses(section)) {
            Rule rule = use.word().compile(use.details(), setup);
            setup.add(rule);
            if (rule instanceof Rule.Restriction restriction) {
                setup.tell(Sentence.Topic.PLACEMENT, 0, restriction.reason() + ".", use.details());
            } else if (rule instanceof Rule.Ending ending) {
                setup.tell(
                        Sentence.Topic.END,
                        0,
                        "the game also ends like this: " + ending.outcome() + ".",
                        use.details());
            }
        }
    }

    private Game compile() {
        for (Node.Entry formula : definitions.formulas()) {
            Node written = Definitions.formula(formula.value());
            Syntax.parse(written);
            language.define(
                    formula.key(),
                    written,
                    formula.value().isMap()
                            ? formula.value().find("says").map(Node::text).orElse("")
                            : "");
        }
        pieces.counterNames().forEach(language::checkUnique);
        List<Rule.Restriction> placement = placement();
        StepReader steps =
                new StepReader(setup, language, definitions, zones, effects, placement, pieces.needs(language));
        Plan opening = steps.section(sections.list("setup")).forEveryone();
        Plan round = sections.list("round").isEmpty()
                ? Plan.Each.TURN_EACH
                : steps.section(sections.list("round")).forEveryone();
        Node turnText = sections.list("turn").isEmpty()
                ? Node.ofText(rules.written().location(), "lay")
                : Node.ofItems(rules.section("turn").location(), sections.list("turn"));
        Plan turn = steps.section(turnText.items());
        if (!setup.rules(Piece.class).isEmpty()
                && Stream.of(opening, round, turn)
                        .flatMap(Plan::all)
                        .noneMatch(plan -> plan instanceof Plan.Decide decide && decide.action() instanceof Claim)) {
            steps.claimsAfterLaying = true;
            turn = steps.section(turnText.items());
        }
        if (Stream.of(opening, round, turn)
                        .flatMap(Plan::all)
                        .noneMatch(plan -> plan instanceof Plan.Decide decide
                                && (decide.action() instanceof Lay || decide.action() instanceof Put))
                && setup.supply().starts().size() < 2) {
            throw rules.section("turn").error("no step lays a tile. Add 'lay' to the turn");
        }
        if (round.all()
                .filter(plan -> plan instanceof Plan.Each)
                .flatMap(Plan::all)
                .noneMatch(Plan.Turn.class::isInstance)) {
            throw rules.section("round").error("no one takes a turn in this round. Add the step 'each-player: turn'");
        }
        stepsFillHand = zones.filled.contains(Zone.HAND);
        for (String section : List.of("scoring", "events", "end")) {
            if (!section.equals("events")) {
                compileWords(Word.Section.valueOf(section.toUpperCase(Locale.ROOT)));
            }
            sections.list(section)
                    .forEach(item -> TriggerReader.read(
                            section,
                            item,
                            setup,
                            language,
                            effects,
                            rules.section("teams").isBlank()));
        }
        List<Integer> sides = WinnerReader.sides(rules.section("teams"), setup);
        readWinner(sides);
        checkEnds();
        Game game = new Game(rules, setup, play(opening, round, turn, sides, steps));
        checkStarts(game, placement);
        return game;
    }

    private List<Rule.Restriction> placement() {
        List<Rule.Restriction> all = new ArrayList<>();
        for (Node rule : sections.list("placement")) {
            List<Requirement> own = PlacementReader.requirements(rule, false, setup, language);
            own.stream()
                    .map(Requirement::reason)
                    .distinct()
                    .forEach(reason ->
                            setup.tell(Sentence.Topic.PLACEMENT, 0, reason.replaceFirst("\\.$", "") + ".", rule));
            all.addAll(own);
        }
        all.addAll(setup.rules(Rule.Restriction.class));
        if (all.size() > Conditions.MAX) {
            throw rules.section("placement")
                    .error("a tile can be held to at most " + Conditions.MAX + " rules of placement");
        }
        language.setPlacement(new Conditions(all, setup.faces()));
        return all;
    }

    private void readWinner(List<Integer> sides) {
        compileWords(Word.Section.WINNER);
        if (!sections.list("winner").isEmpty()) {
            setup.add(new WinnerReader(setup, language, effects, sides).read(sections.list("winner")));
        }
        if (setup.rules(Rule.Verdict.class).size() != 1) {
            throw rules.section("winner").error("say in one word who wins, such as 'winner: highest-score'");
        }
        if (language.reads(Reads.SCORE) && !setup.hasPoints()) {
            throw rules.section("end").error("nothing in this game scores. Add a 'scoring:' section");
        }
    }

    private Game.Play play(Plan opening, Plan round, Plan turn, List<Integer> sides, StepReader steps) {
        SupplyRules supply = setup.supply();
        Zone hand = supply.zone(Zone.HAND);
        boolean drawsWhenLaying = hand.size() == 0
                && hand.items().noneMatch(item -> item < setup.tiles().tiles().size())
                && !stepsFillHand
                && zones.sources.contains(Zone.HAND);
        if (drawsWhenLaying) {
            zones.sources.add(hand.source());
        }
        int[] refilled = IntStream.range(0, supply.zones().size())
                .filter(zone -> supply.zone(zone).size() > 0
                        && !zones.refilled.contains(zone)
                        && !dealtOnce.contains(supply.zone(zone).name()))
                .toArray();
        new Narrator(setup, Sentence.Topic.SETUP, rules.section("setup"), steps.said).tell(opening, 0);
        if (!sections.list("round").isEmpty()) {
            new Narrator(setup, Sentence.Topic.ROUND, rules.section("round"), steps.said).tell(round, 0);
        }
        new Narrator(setup, Sentence.Topic.TURN, rules.section("turn"), steps.said).tell(turn, 0);
        if (refilled.length > 0) {
            setup.tell(Sentence.Topic.TURN, 0, effects.refilling(refilled) + ".", rules.section("supply"));
        }
        boolean roundsMatter = effects.endsWithRound
                || setup.rules(Rule.Reaction.class).stream().anyMatch(rule -> rule.moment() == Rule.Moment.ROUND);
        Step first =
                new Program(setup, language, turn, refilled, rules.section("turn")).link(opening, round, roundsMatter);
        boolean unwritten =
                sections.list("turn").isEmpty() && sections.list("round").isEmpty();
        // A record can leave a draw unsaid only where the next thing that happens to the tile names it.
        boolean plain = drawsWhenLaying
                && unwritten
                && zones.filled.isEmpty()
                && supply.stuck() == SupplyRules.Stuck.DISCARD
                && supply.zones().size() == Zone.BOX + 1;
        return new Game.Play(
                first,
                List.copyOf(zones.sources),
                sides,
                steps.laysCopies,
                drawsWhenLaying,
                plain,
                unwritten && steps.claimsPlainly(),
                steps.counting);
    }

    private void checkEnds() {
        SupplyRules supply = setup.supply();
        String danger = supply.unlimited() && setup.surface().region().isEmpty() && !setup.stops(Rule.Endless.LAYING)
                ? "tiles and table are both unlimited. Add 'turns: 200' under 'end:'"
                : supply.stuck() == SupplyRules.Stuck.EXCHANGE && !setup.stops(Rule.Endless.EXCHANGING)
                        ? "stuck players could exchange for ever. Add 'nothing-fits' under 'end:'"
                        : "";
        if (!danger.isEmpty()) {
            throw rules.section("end").error("the game has no sure way to end: " + danger);
        }
    }

    /** Plays up to the first tile of the first round, and sees that some tile of the game could go somewhere. */
    private void checkStarts(Game game, List<Rule.Restriction> placement) {
        GameState state = game.start((supply, drawable) -> 0);
        for (int n = 0; n < MAX_OPENING_MOVES && !state.isOver() && !state.isUnderWay(); n++) {
            state.play(state.move(0));
        }
        for (Marker marker : game.markers()) {
            if (marker.owner() >= 0
                    && marker.start().isEmpty()
                    && sections.list("turn").isEmpty()
                    && sections.list("round").isEmpty()
                    && state.tableau(marker.owner())
                                    .markers()
                                    .spot(game.markers().indexOf(marker))
                            == Spot.NONE
                    && game.markers().size() == game.players()) {
                throw rules.section("pieces")
                        .error("there is no starting spot left for player " + (marker.owner() + 1));
            }
        }
        Conditions conditions = new Conditions(placement, game.faces());
        boolean possible = (!state.isOver() && state.canLay())
                || state.tableau(0).table().tiles() > game.supply().starts().size()
                || game.supply().zones().stream()
                        .flatMapToInt(Zone::items)
                        .filter(game::isTile)
                        .distinct()
                        .anyMatch(tile -> state.couldLay(0, tile, conditions));
        if (!possible) {
            throw rules.section(rules.section("placement").isBlank() ? "tiles" : "placement")
                    .error(
                            "there is no possible first move: no tile can be laid anywhere. Check the start tile, the board and the placement rules"
                                    + (game.supply().starts().isEmpty()
                                            ? ". To free the first tile from a rule, write 'if: not first' beside it"
                                            : ""));
        }
        if (state.isOver()
                && state.turns() <= game.players()
                && game.tables() * game.supply().starts().size()
                        == IntStream.range(0, game.tables())
                                .map(seat -> state.tableau(seat).table().tiles())
                                .sum()
                && !sections.list("turn").isEmpty()) {
            throw rules.section("turn")
                    .error("the game is over before any tile is laid, because " + state.outcome()
                            + ". Check where the tiles come from");
        }
    }
}
