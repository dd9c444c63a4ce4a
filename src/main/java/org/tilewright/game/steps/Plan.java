package org.tilewright.game.steps;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.SupplyRules;
import org.tilewright.game.formula.Expression;

/** Steps as a rule file orders them, before {@link Program} links them. */
public sealed interface Plan {
    /** A decision. {@code stuck} is what one does who has a tile to lay and cannot. */
    record Decide(Action action, SupplyRules.Stuck stuck) implements Plan {}

    /** An effect, and whether any of its formulas asks about the tile just laid. */
    record Do(Effect effect, boolean aboutTile) implements Plan {}

    record Block(List<Plan> steps) implements Plan {
        public static final Plan NOTHING = new Block(List.of());
    }

    record When(Expression condition, Plan then, Plan otherwise) implements Plan {}

    /** The player may leave it undone. */
    record May(Plan body) implements Plan {}

    /** Steps that a player chooses by name. */
    record Named(String name, Plan body) implements Plan {}

    record OneOf(List<Plan> options) implements Plan {}

    /** With no limit, it goes on until its first step cannot be done or is left undone. */
    record Repeat(@Nullable Expression times, @Nullable Expression whilst, Plan body) implements Plan {}

    /**
     * Players take the steps one after another: each once or, with {@code whilst}, for as long as it holds for any.
     *
     * @param who null for all
     * @param key the player with the lowest goes next, or with a {@code sign} of -1 the highest; without one, seats go
     *     in order or backwards
     */
    record Each(
            @Nullable Expression who,
            @Nullable Expression key,
            int sign,
            @Nullable Expression whilst,
            Plan body) implements Plan {
        /** The usual round. */
        public static final Plan TURN_EACH = new Each(null, null, 1, null, new Turn());
    }

    /** The current player's turn. */
    record Turn() implements Plan {}

    /** The same outside any player's turn, where what is done to a player with no decision is done to each. */
    default Plan forEveryone() {
        Plan shared = shareOut();
        // What has not changed stays the same object, by which its own words are found.
        return shared.equals(this) ? this : shared;
    }

    private Plan shareOut() {
        if (this instanceof Block block) {
            return new Block(block.steps().stream().map(Plan::forEveryone).toList());
        }
        boolean plain = all().noneMatch(plan -> plan instanceof Decide
                || plan instanceof Each
                || plan instanceof Turn
                || plan instanceof May
                || plan instanceof OneOf);
        if (this instanceof When when && !(plain && when.condition().isPersonal())) {
            return new When(
                    when.condition(),
                    when.then().forEveryone(),
                    when.otherwise().forEveryone());
        } else if (this instanceof Repeat repeat && !plain) {
            return new Repeat(repeat.times(), repeat.whilst(), repeat.body().forEveryone());
        }
        boolean personal = this instanceof When
                || all().anyMatch(
                                plan -> plan instanceof Do done && done.effect().personal());
        return plain && personal ? new Each(null, null, 1, null, this) : this;
    }

    /** This and every plan inside it. */
    default Stream<Plan> all() {
        List<Plan> inside = List.of();
        if (this instanceof Block block) {
            inside = block.steps();
        } else if (this instanceof OneOf choice) {
            inside = choice.options();
        } else if (this instanceof When when) {
            inside = List.of(when.then(), when.otherwise());
        } else if (this instanceof May may) {
            inside = List.of(may.body());
        } else if (this instanceof Named named) {
            inside = List.of(named.body());
        } else if (this instanceof Repeat repeat) {
            inside = List.of(repeat.body());
        } else if (this instanceof Each each) {
            inside = List.of(each.body());
        }
        return Stream.concat(Stream.of(this), inside.stream().flatMap(Plan::all));
    }
}
