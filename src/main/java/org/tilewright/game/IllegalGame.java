package org.tilewright.game;

/** A move breaks a rule, or an observation in a record is wrong. The message names the rule. */
public final class IllegalGame extends Exception {
    private static final long serialVersionUID = 1;

    private final String rule;

    public IllegalGame(String rule) {
        this("", rule);
    }

    /** A refusal whose opening says which move it was, such as "the claim is not allowed". */
    public IllegalGame(String opening, String rule) {
        super(opening.isEmpty() ? rule : opening + ": " + rule, null, false, false);
        this.rule = rule;
    }

    /** The message without its opening, for a player who has just made the move. */
    public String rule() {
        return rule;
    }
}
