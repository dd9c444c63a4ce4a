package org.tilewright.tile.art;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.List;
import org.tilewright.draw.Canvas;
import org.tilewright.draw.Colour;
import org.tilewright.draw.Outlines;
import org.tilewright.draw.Pen;
import org.tilewright.draw.Picture;
import org.tilewright.draw.Type;
import org.tilewright.grid.Point;

/** The players' colours and pieces. Players count from 0; a piece shows its player's number, counted from 1. */
public final class Pieces {
    private static final List<String> NAMES =
            List.of("red", "blue", "yellow", "green", "black", "pink", "purple", "orange", "cyan", "brown");

    /** How many players have a colour of their own. */
    public static final int COLOURS = NAMES.size();

    private Pieces() {}

    public static Colour colour(int player) {
        return Colour.parse(NAMES.get(player % COLOURS));
    }

    /** A little person {@code height} millimetres tall, centred on the origin of an empty canvas. */
    public static Picture figure(Canvas canvas, int player, String letter, Colour colour, double height) {
        Path2D body = new Path2D.Double();
        body.moveTo(-2.8, -4.2);
        body.curveTo(-6, -11.9, 6, -11.9, 2.8, -4.2);
        body.curveTo(11.5, -2.5, 10.5, 1.8, 5, 0.8);
        body.lineTo(8.5, 10);
        body.lineTo(2.5, 10);
        body.lineTo(0, 6);
        body.lineTo(-2.5, 10);
        body.lineTo(-8.5, 10);
        body.lineTo(-5, 0.8);
        body.curveTo(-10.5, 1.8, -11.5, -2.5, -2.8, -4.2);
        body.closePath();
        return piece(
                canvas,
                body.createTransformedShape(AffineTransform.getScaleInstance(height / 20, height / 20)),
                letter + (player + 1),
                colour,
                (letter.isEmpty() ? 0.42 : 0.33) * height);
    }

    /** A round stone {@code diameter} millimetres across, likewise. That of player -1 has no number. */
    public static Picture stone(Canvas canvas, int player, Colour colour, double diameter) {
        return stone(canvas, player < 0 ? "" : "" + (player + 1), colour, diameter);
    }

    public static Picture stone(Canvas canvas, String label, Colour colour, double diameter) {
        return piece(canvas, Outlines.circle(Point.ORIGIN, diameter / 2), label, colour, 0.65 * diameter);
    }

    private static Picture piece(Canvas canvas, Shape shape, String label, Colour colour, double em) {
        return canvas.stroke(shape, Pen.of(Colour.WHITE, 0.32 * em).with(Pen.Cap.ROUND))
                .figure(shape, colour, Pen.of(Palette.DARK, 0.09 * em).with(Pen.Cap.ROUND))
                .label(
                        label,
                        Point.ORIGIN,
                        Type.of(em).in(Palette.against(colour, 1)).bolder())
                .picture(shape.getBounds2D());
    }
}
