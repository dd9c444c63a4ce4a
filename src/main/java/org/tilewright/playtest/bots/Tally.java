package org.tilewright.playtest.bots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Game;

/** Adds up the {@link Quantity quantities} of a position: those of one side, less the average of the others'. */
final class Tally {
    private final Game game;
    private final List<Quantity> quantities = new ArrayList<>();
    private final double[] factors;
    private double[] amounts = new double[0];
    private int additions;

    /** If it is given weights, it keeps only the weighted sum. */
    private double @Nullable [] weights;

    private double worth;

    Tally(Game game) {
        this.game = game;
        factors = new double[game.players()];
    }

    /** Makes room for a quantity, and gives its number. Numbers run on from one call to the next. */
    int declare(String topic, String name) {
        quantities.add(new Quantity(topic, name));
        amounts = new double[quantities.size()];
        return quantities.size() - 1;
    }

    /** Makes room for some quantities that have no names, and gives the number of the first. */
    int declare(String topic, int count) {
        for (int n = 0; n < count; n++) {
            declare(topic, "");
        }
        return quantities.size() - count;
    }

    List<Quantity> quantities() {
        return List.copyOf(quantities);
    }

    /** From now on counts for a player's side. */
    void view(int seat) {
        for (int other = 0; other < factors.length; other++) {
            factors[other] = game.side(other) == game.side(seat) ? 1 : -1.0 / (game.sides() - 1);
        }
    }

    /** What one of anything that a player has counts as. */
    double factor(int seat) {
        return factors[seat];
    }

    /** The same for something that each of some players, given as bits, has. */
    double factorOf(int seats) {
        double sum = 0;
        for (int rest = seats; rest != 0; rest &= rest - 1) {
            sum += factors[Integer.numberOfTrailingZeros(rest)];
        }
        return sum;
    }

    /** From now on keeps the {@link #worth} by these weights, and not the amounts. */
    void weighBy(double[] newWeights) {
        weights = newWeights;
    }

    void clear() {
        if (weights == null) {
            Arrays.fill(amounts, 0);
        }
        worth = 0;
        additions = 0;
    }

    void add(int quantity, double amount) {
        if (weights == null) {
            amounts[quantity] += amount;
        } else {
            worth += weights[quantity] * amount;
        }
        additions++;
    }

    /** How many amounts have been added since it was cleared, as a measure of the work. */
    int additions() {
        return additions;
    }

    double[] amounts() {
        return amounts;
    }

    double worth() {
        return worth;
    }
}
