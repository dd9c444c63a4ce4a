package org.tilewright.game.formula;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * The code of a whole formula, which Java can compile as one piece.
 *
 * <p>A formula is a tree of lambdas, and a call from one to the next may lead to any of a hundred. But Java gives a method
 * handle that is used often a class of its own, in which what it is bound to is a constant. So then is all that a lambda
 * or a record holds, and the calls vanish. The fields of an ordinary class, and the items of an array, break that chain.
 */
final class Fused {
    private static final MethodHandle OF = findOf();

    private final MethodHandle bound;

    Fused(Expr.Value code) {
        bound = OF.bindTo(code);
    }

    private static MethodHandle findOf() {
        try {
            return MethodHandles.lookup()
                    .findVirtual(Expr.Value.class, "of", MethodType.methodType(double.class, Eval.class));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(impossible.getMessage(), impossible);
        }
    }

    double of(Eval e) {
        try {
            return (double) bound.invokeExact(e);
        } catch (RuntimeException | Error passed) {
            throw passed;
        } catch (Throwable impossible) {
            throw new AssertionError(impossible);
        }
    }
}
