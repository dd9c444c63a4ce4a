package org.tilewright.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tilewright.bench.Stopwatch.Seconds;
import org.tilewright.testing.Reference;

/**
 * Times whole commands through the launcher, beside the peers that are installed, and prints a Markdown table. Run it from
 * the project's folder on a quiet machine, with words that pick rows as arguments. It needs bash.
 */
public final class CommandBenchmark {
    private static final int RUNS = 3;
    private static final String ONE_THREAD = " --seed 1 --threads 1";

    /** A shell command that does {@code items} pieces of work; {@code #} in it stands for their number. */
    private record Work(String command, long items) {
        Seconds time() throws IOException, InterruptedException {
            return Stopwatch.time(command, items, RUNS);
        }
    }

    private record Row(String name, Work ours, Optional<Work> peer) {}

    private CommandBenchmark() {}

    private static Row alone(String name, String arguments, long items) {
        return new Row(name, new Work("$tilewright " + arguments, items), Optional.empty());
    }

    private static Row beside(String name, String arguments, long items, String peer, long peerItems) {
        return new Row(name, new Work("$tilewright " + arguments, items), Optional.of(new Work(peer, peerItems)));
    }

    private static Row games(String game, long items) {
        return alone("Games of " + game, "simulate " + game + " --games #" + ONE_THREAD, items);
    }

    private static Row sudoku(String box, String level, long items, String solo, long soloItems) {
        return beside(
                "Sudoku " + box + " " + level,
                "sudoku generate --count # --box " + box + " --difficulty " + level + ONE_THREAD,
                items,
                "sgt-solo --generate # " + box + solo,
                soloItems);
    }

    private static Row calcudoku(int size, String level, long items, String keen, long keenItems) {
        return beside(
                "CalcuDoku " + size + " " + level,
                "calcudoku generate --count # --size " + size + " --difficulty " + level + ONE_THREAD,
                items,
                "sgt-keen --generate # " + size + keen,
                keenItems);
    }

    private static List<Row> rows() {
        List<Row> rows = new ArrayList<>(List.of(
                games("carcassonne", 3_000_000),
                games("carcassonne --bots greedy", 80_000),
                games("carcassonne --bots skilled", 100_000),
                games("trax", 3_000_000),
                games("kingdomino --players 4", 2_400_000),
                games("blokus-duo", 1_200_000),
                games("blokus --players 4", 500_000),
                alone(
                        "Games of carcassonne, 2 threads",
                        "simulate carcassonne --games # --seed 1 --threads 2",
                        1_000_000),
                alone("Listing edge patterns", "enumerate --shape hex --ports 3 --kinds 3 | cat", 64_573_614),
                sudoku("3x3", "easy", 300_000, "db", 4000),
                sudoku("3x3", "medium", 20_000, "di", 300),
                sudoku("3x3", "hard", 3500, "da", 80),
                sudoku("3x3", "expert", 8000, "de", 150),
                sudoku("4x4", "easy", 5000, "db", 200),
                sudoku("4x4", "hard", 80, "da", 8),
                sudoku("5x5", "easy", 1000, "db", 4),
                calcudoku(9, "easy", 15_000, "de", 100),
                calcudoku(9, "medium", 8000, "dn", 100),
                calcudoku(9, "hard", 10_000, "dh", 300),
                calcudoku(9, "expert", 600, "dx", 25),
                calcudoku(4, "easy", 100_000, "de", 10_000),
                calcudoku(6, "hard", 20_000, "dh", 1000),
                alone("Sujiko census", "sujiko census", 1),
                alone("100-page PDF", "print carcassonne --copies 100 -o tiles.pdf", 1),
                alone("Prototype", "prototype beeing-about --seed 1", 1),
                alone("Start-up", "--version", 1)));
        if (System.getProperty("tilewright.reference") != null) {
            String top = "'" + Reference.file("sudoku/top1465.txt").toAbsolutePath() + "'";
            String rated = "'" + Reference.file("sudoku/rated-2000.tsv").toAbsolutePath() + "'";
            rows.add(beside(
                    "Sudoku solved",
                    "sudoku solve --format line --threads 1 <(for i in {1..1000}; do cat " + top + "; done)",
                    1_465_000,
                    "qqwing --solve --count-solutions --one-line <" + top,
                    1465));
            rows.add(alone(
                    "Sudoku graded",
                    "sudoku grade --format line --threads 1 <(for i in {1..20}; do awk '$2 >= 2.5 && $2 <= 8.8 {print $1}' "
                            + rated + "; done | head -#)",
                    20_000));
        }
        return rows;
    }

    public static void main(String[] words) throws IOException, InterruptedException {
        System.out.println(
                "| Work | Items | Wall s | CPU s | Items a CPU s | Peer's | Ratio |\n|---|--:|--:|--:|--:|--:|--:|");
        for (Row row : rows()) {
            if (words.length == 0 || Arrays.stream(words).anyMatch(row.name()::contains)) {
                Seconds ours = row.ours().time();
                double rate = row.ours().items() / ours.cpu();
                String comparison = " | ";
                if (row.peer().isPresent()) {
                    double peerRate =
                            row.peer().get().items() / row.peer().get().time().cpu();
                    comparison = String.format(Locale.ROOT, "%,.1f | %.1f", peerRate, rate / peerRate);
                }
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %,d | %.2f | %.2f | %,.1f | %s |%n",
                        row.name(),
                        row.ours().items(),
                        ours.wall(),
                        ours.cpu(),
                        rate,
                        comparison);
            }
        }
    }
}
