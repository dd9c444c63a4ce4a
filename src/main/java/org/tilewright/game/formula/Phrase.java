package org.tilewright.game.formula;

import java.util.function.UnaryOperator;

/**
 * What a part of a formula says, in a form that {@link Wording} can fit into a sentence. The subject is "it" and the
 * player "you"; verbs are as they are after "they".
 */
sealed interface Phrase {
    /** Stands for the player of the whole rule, who stays "you" inside a query of players. */
    String SELF = "§";

    record Num(double value) implements Phrase {}

    /** Things that can be counted, as in "it touches 3 tiles that are red". The holder may be "there". */
    record Count(String holder, String verb, String one, String many, String tail) implements Phrase {}

    /** Any other value or thing, such as "your score". */
    record Named(String text) implements Phrase {}

    record Sum(String operator, Phrase left, Phrase right) implements Phrase {}

    record Choice(Phrase condition, Phrase then, Phrase otherwise) implements Phrase {}

    /** A clause and its opposite. With no subject, each is complete. */
    record Says(String subject, String yes, String no) implements Phrase {}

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
        return new Count(holder, verb, noun, English.plural(noun), tail);
    }

    static Says is(String what) {
        return new Says("it", "are " + what, "are not " + what);
    }

    /** The same with all its words changed. */
    default Phrase map(UnaryOperator<String> change) {
        if (this instanceof Count c) {
            return new Count(change.apply(c.holder()), c.verb(), c.one(), c.many(), change.apply(c.tail()));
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
