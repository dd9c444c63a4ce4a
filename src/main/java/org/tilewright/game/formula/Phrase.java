package org.tilewright.game.formula;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a part of a formula says, in a form that {@link Wording} can fit into a sentence. The subject is "it" and the
 * player "you"; verbs are as they are after "they".
 */
sealed interface Phrase {
    /** Stands for the player of the whole rule, who stays "you" inside a query of players. */
    String SELF = "§";

    /** A value's own words for being compared with a number, such as "the bag is empty". The opposite follows. */
    interface Idiom {
        Idiom NONE = (operator, number) -> null;

        @Nullable
        Says of(String operator, double number);

        static Idiom when(String sign, double limit, Says says) {
            return (operator, number) -> operator.equals(sign) && number == limit ? says : null;
        }
    }

    record Num(double value) implements Phrase {}

    /** Things that can be counted, as in "it touches 3 tiles that are red". The holder may be "there". */
    record Count(String holder, String verb, String one, String many, String tail, Idiom idiom) implements Phrase {
        /** The same things, held or described otherwise. */
        Count as(String holder, String verb, String tail) {
            return new Count(holder, verb, one, many, tail, Idiom.NONE);
        }

        /** With words of its own for there being any. */
        Count any(String subject, String yes, String no) {
            return new Count(holder, verb, one, many, tail, Idiom.when(">", 0, new Says(subject, yes, no)));
        }

        /** Whether they are simply the subject's. */
        boolean isIts() {
            return holder.equals("it") && verb.equals("have");
        }

        /** Whether they are known without a holder, as "the tiles in your hand" are. */
        boolean standsAlone() {
            return holder.equals("there") || tail.startsWith(" in ");
        }

        /** One of them, whoever it belongs to. */
        String noun() {
            return one.replace(" of yours", "");
        }
    }

    /** Any other value or thing, such as "your score". */
    record Named(String text, Idiom idiom) implements Phrase {
        Named(String text) {
            this(text, Idiom.NONE);
        }
    }

    record Sum(String operator, Phrase left, Phrase right) implements Phrase {}

    record Choice(Phrase condition, Phrase then, Phrase otherwise) implements Phrase {}

    /** A clause and its opposite. With no subject, each is complete. Cells for which it holds may have a name. */
    record Says(String subject, String yes, String no, String cells) implements Phrase {
        Says(String subject, String yes, String no) {
            this(subject, yes, no, "");
        }
    }

    record Joined(boolean both, Phrase left, Phrase right) implements Phrase {}

    /** Things that the subject has. */
    static Count has(String noun) {
        return count("it", "have", noun, "");
    }

    /** Things that there are, such as "tile" with " in the bag". */
    static Count there(String noun, String tail) {
        return count("there", "are", noun, tail);
    }

    static Count count(String holder, String verb, String noun, String tail) {
        return new Count(holder, verb, noun, English.plural(noun), tail, Idiom.NONE);
    }

    static Says is(String what) {
        return new Says("it", "are " + what, "are not " + what);
    }

    default Idiom idiom() {
        return Idiom.NONE;
    }

    /** The same with all its words changed. */
    default Phrase map(UnaryOperator<String> change) {
        if (this instanceof Count c) {
            return c.as(change.apply(c.holder()), c.verb(), change.apply(c.tail()));
        } else if (this instanceof Named n) {
            return new Named(change.apply(n.text()));
        } else if (this instanceof Sum s) {
            return new Sum(s.operator(), s.left().map(change), s.right().map(change));
        } else if (this instanceof Choice c) {
            return new Choice(
                    c.condition().map(change),
                    c.then().map(change),
                    c.otherwise().map(change));
        } else if (this instanceof Says s) {
            return new Says(change.apply(s.subject()), change.apply(s.yes()), change.apply(s.no()));
        } else if (this instanceof Joined j) {
            return new Joined(j.both(), j.left().map(change), j.right().map(change));
        }
        return this;
    }
}
