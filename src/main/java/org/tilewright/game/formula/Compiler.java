package org.tilewright.game.formula;

import java.util.List;
import java.util.Map;
import org.tilewright.io.InputException;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;
import org.tilewright.io.Syntax;

/** Compiles one formula part by part, and refuses a part that is not of the sort needed. */
final class Compiler {
    static final int MAX_PARTS = 5000;
    private static final int MAX_NESTING = 500;

    final Terms terms;
    final Names names;
    final Operators operators = new Operators(this);
    final Functions functions;
    private int parts;
    private int nesting;

    /** The formula in hand, which is another's while a defined name is being expanded. */
    Node written;

    Compiler(Terms terms, Map<String, Defined> defined, Node written) {
        this.terms = terms;
        this.written = written;
        names = new Names(this, terms, defined);
        functions = new Functions(this);
    }

    Expr compile(Syntax syntax, Scope scope) {
        if (++parts > MAX_PARTS) {
            throw tooLong(written);
        }
        if (++nesting > MAX_NESTING) {
            throw written.error("with the names that it uses written out, the expression is more than " + MAX_NESTING
                    + " operations deep");
        }
        Expr made = switch (syntax.form()) {
            case NUMBER -> Expr.constant(Double.parseDouble(syntax.word()));
            case TEXT -> throw written.error("text in quotes can only be compared with a label, as in id = " + syntax);
            case NAME -> names.name(syntax.word(), scope);
            case CALL -> names.call(syntax, scope);
            case OPERATOR ->
                syntax.parts().size() == 1 ? operators.prefix(syntax, scope) : operators.infix(syntax, scope);
        };
        nesting--;
        if (made.isConstant() && !made.sort.isSet() && made.sort != Sort.LABEL) {
            Expr constant = Expr.constant(made.constant());
            constant.never = constant.most == 0 ? "'" + syntax + "' never holds" : null;
            return constant;
        }
        if (made.terms.isEmpty()
                && !made.isConstant()
                && (made.phrase instanceof Phrase.Count || made.phrase instanceof Phrase.Named)) {
            made.terms = made.sort == Sort.LABEL ? List.of() : List.of(made);
        }
        return made;
    }

    InputException error(String message) {
        return written.error(message);
    }

    static InputException tooLong(Node written) {
        return written.error(
                "with the names that it uses written out, the expression has more than " + MAX_PARTS + " parts");
    }

    /** Something to do sums with. */
    Expr number(Syntax syntax, Scope scope) {
        Expr number = compile(syntax, scope);
        if (number.sort == Sort.LABEL) {
            throw written.error("'" + syntax + "' is a label and not a number. Compare it, as in " + syntax + " = "
                    + number.labels.stream().findFirst().orElse("none"));
        }
        return number;
    }

    /** A condition. What could only hold is refused, since something else was meant. */
    Expr truth(Syntax syntax, Scope scope) {
        Expr truth = compile(syntax, scope);
        if (truth.instead != null) {
            throw written.error("'" + syntax + "' is always there, so it is no condition. Write '"
                    + truth.instead.replace("%s", syntax.toString()) + "'");
        }
        if (truth.sort == Sort.NUMBER
                && truth.uses != 0
                && syntax.form() == Syntax.Form.NAME
                && Spelling.same(syntax.word(), "filled")
                && terms.origins("filled").isEmpty()) {
            throw written.error("'filled' counts cells here. Write ALL(cells, filled) or ANY(cells, filled)");
        }
        return truth;
    }

    /** Whether something depends on the member in hand. With a board each, all that lies on a table does on the player. */
    boolean isAbout(Query query, Expr body) {
        return query.isAbout(body)
                || (query.set().sort == Sort.PLAYER
                        && terms.setup.surface().personal()
                        && (body.reads & Reads.JOINS) != 0);
    }

    Expr set(Syntax syntax, Scope scope) {
        Expr set = compile(syntax, scope);
        if (!set.sort.isSet()) {
            throw written.error("'" + syntax + "' is a " + set.sort.noun() + ", and a set is needed, such as "
                    + (syntax.form() == Syntax.Form.NAME
                            ? "'all tiles where " + syntax + "'"
                            : "neighbours or my tiles"));
        }
        return set;
    }

    Query query(Syntax set, Scope scope) {
        return new Query(set(set, scope), scope, written);
    }
}
