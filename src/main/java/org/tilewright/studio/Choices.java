package org.tilewright.studio;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilewright.game.Rule;
import org.tilewright.game.SupplyRules;
import org.tilewright.io.Spelling;

/**
 * What a field of the rule form can hold, for a designer to pick from. Anything else can still be typed.
 *
 * @param joiner what goes between a formula and a word that is added to it; empty if a word replaces the value
 */
record Choices(String joiner, List<Term> words) {
    /** Sections whose keys are the designer's own names. */
    private static final Set<String> NAMED = Set.of("parameters", "counters", "tokens", "define", "use");

    private static final Set<String> TRIGGERS = Set.of("scoring", "events", "end");

    private static final List<Term> THINGS = List.of(
            new Term("region", "Each path or area, of any kind"),
            new Term("tile", "Each tile on the table"),
            new Term("row", "Each unbroken row of tiles"),
            new Term("player", "Each player"));

    private static final List<Term> RECIPIENTS = List.of(
            new Term("mover", "The player whose turn it is"),
            new Term("majority", "Whoever has the most pieces on it"),
            new Term("owner", "Whoever laid it, or owns its colour"),
            new Term("others", "All the other players"),
            new Term("everyone", "Every player"));

    /** Those for a field that now holds {@code value}, once the design is known. */
    static Optional<Function<Design, Choices>> of(List<String> path, String value) {
        List<String> keys = keys(path);
        if (keys.isEmpty() || NAMED.contains(keys.get(0))) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (keys.get(keys.size() - 1)) {
                    case "name", "about", "says" -> null;
                    case "when" ->
                        oneOf(design -> Stream.of(Rule.Moment.values()).map(Choices::moment));
                    case "each" -> oneOf(design -> Stream.concat(kinds(design), THINGS.stream()));
                    case "kind", "on", "follows", "wild", "continue" -> oneOf(Choices::kinds);
                    case "match" ->
                        oneOf(design ->
                                Stream.concat(Stream.of(new Term("no", "Sides need not match")), kinds(design)));
                    case "to" ->
                        keys.size() == 2 && TRIGGERS.contains(keys.get(0))
                                ? oneOf(design -> RECIPIENTS.stream())
                                : null;
                    case "stuck" ->
                        oneOf(design -> Stream.of(SupplyRules.Stuck.values()).map(Choices::stuck));
                    case "start" ->
                        oneOf(design -> design.tiles().tiles().stream().map(tile -> new Term(tile.id(), "")));
                    case "winner" ->
                        oneOf(design ->
                                under("winner").filter(term -> !term.word().matches("highest|lowest|if")));
                    case "points", "highest", "lowest" -> formula(" + ");
                    case "if", "require", "prefer", "avoid", "only", "win", "lose", "tie", "last-round" ->
                        formula(" and ");
                    default ->
                        value.matches("(?i)yes|no")
                                ? oneOf(design -> Stream.of(new Term("yes", ""), new Term("no", "")))
                                : null;
                });
    }

    /** The keys that can be added to a group of fields; none if they are the designer's to name. */
    static List<Term> keysOf(List<String> path) {
        List<String> keys = keys(path);
        if (keys.size() != 1 || NAMED.contains(keys.get(0))) {
            return List.of();
        }
        String section = keys.get(0);
        return under(section)
                .filter(term ->
                        term.table().equals("Key") || (term.table().equals("Key or word") && section.equals("end")))
                .toList();
    }

    /** Without the steps that are places in a list, or numbers of players. */
    private static List<String> keys(List<String> path) {
        return path.stream()
                .filter(step -> !step.matches("\\d.*"))
                .map(step -> step.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static Stream<Term> under(String section) {
        return Language.terms().stream().filter(term -> term.under().contains(section));
    }

    private static Function<Design, Choices> oneOf(Function<Design, Stream<Term>> words) {
        return design -> new Choices("", words.apply(design).toList());
    }

    private static Function<Design, Choices> formula(String joiner) {
        return design -> new Choices(
                joiner,
                Stream.concat(
                                names(design).stream(),
                                Language.terms().stream()
                                        .filter(term -> term.under().isEmpty()
                                                && !term.table().equals("Write")))
                        .toList());
    }

    /** The designer's own names, which formulas can use. */
    static List<Term> names(Design design) {
        return Stream.of(
                        design.tiles().marks().stream().map(mark -> new Term(mark.name(), "A mark on your tiles")),
                        kinds(design),
                        design.tiles().traits().stream()
                                .map(trait -> new Term(trait.name(), "Something that your tiles have")),
                        design.ruleFile().stream()
                                .flatMap(rules -> rules.parameters().entrySet().stream())
                                .map(one -> new Term(one.getKey(), "Your parameter, now " + one.getValue())))
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<Term> kinds(Design design) {
        return design.tiles().kinds().stream().map(kind -> new Term(kind.name(), "A kind on your tiles"));
    }

    private static Term moment(Rule.Moment moment) {
        return new Term(
                Spelling.word(moment),
                switch (moment) {
                    case LAID -> "When a tile is laid";
                    case PUT -> "When a token is put on a tile";
                    case MOVED -> "When a piece has followed its path";
                    case COMPLETE -> "When a path or an area is finished";
                    case MOVE -> "After all that follows from laying a tile";
                    case STUCK -> "When a player can lay no tile";
                    case TURN -> "After each turn";
                    case ROUND -> "After each round";
                    case END -> "When the game is over";
                });
    }

    private static Term stuck(SupplyRules.Stuck way) {
        return new Term(
                Spelling.word(way),
                switch (way) {
                    case DISCARD -> "Throw a tile out";
                    case PASS -> "End the turn";
                    case EXCHANGE -> "Exchange any tiles once, then play or pass";
                    case SKIP -> "Go on with the rest of the turn";
                });
    }
}
