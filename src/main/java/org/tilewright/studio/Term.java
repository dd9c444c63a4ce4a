package org.tilewright.studio;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A key or a word of the rule language, and what it means.
 *
 * @param under the top-level keys under which it has this meaning, with an empty one for the top level itself; none
 *     for a word of formulas
 * @param table the first heading of the manual's table that lists it
 */
record Term(String word, String meaning, List<String> under, String table) {
    private static final Pattern WORD = Pattern.compile("`([A-Za-z][A-Za-z-]*)(\\([^`]*\\))?`");
    private static final Pattern LINK = Pattern.compile("\\[([^]]*)]\\(([^)]*)\\)");

    /** Columns that come after a word's meaning, or stand before it and are not one. */
    private static final List<String> ASIDES = List.of("Default", "Example", "Keys");

    Term(String word, String meaning) {
        this(word, meaning, List.of(), "");
    }

    /**
     * The words that the tables of a page of the manual list. A key in the page's first table links to the heading
     * under which its own words are.
     */
    static List<Term> in(String markdown) {
        List<Term> terms = new ArrayList<>();
        Map<String, List<String>> keysByAnchor = new HashMap<>(Map.of("", List.of("")));
        String anchor = "";
        List<String> header = List.of();
        for (String line : markdown.lines().toList()) {
            if (line.startsWith("## ")) {
                anchor = "#"
                        + line.substring(3)
                                .toLowerCase(Locale.ROOT)
                                .replace(",", "")
                                .replace(' ', '-');
            }
            if (!line.startsWith("|")) {
                header = List.of();
            } else if (header.isEmpty()) {
                header = cells(line);
            } else if (!header.contains("Limit") && !header.contains("Name of")) {
                List<String> row = cells(line);
                int named = Math.max(0, header.indexOf("Name"));
                int told = named + 1;
                while (told < row.size() - 1 && ASIDES.contains(header.get(told))) {
                    told++;
                }
                List<String> words = WORD.matcher(row.get(named))
                        .results()
                        .map(found -> found.group(1))
                        .toList();
                LINK.matcher(row.get(named))
                        .results()
                        .forEach(link -> keysByAnchor.merge(
                                link.group(2),
                                words,
                                (some, more) -> Stream.concat(some.stream(), more.stream())
                                        .toList()));
                String meaning = told < row.size() ? plain(row.get(told)) : "";
                for (String word : words) {
                    terms.add(new Term(word, meaning, keysByAnchor.getOrDefault(anchor, List.of()), header.get(0)));
                }
            }
        }
        return terms;
    }

    private static List<String> cells(String line) {
        return Stream.of(line.substring(1).split("(?<!\\\\)\\|", -1))
                .map(String::strip)
                .toList();
    }

    private static String plain(String markdown) {
        return LINK.matcher(markdown)
                .replaceAll("$1")
                .replaceAll("`([^`]*)`", "‘$1’")
                .replace("**", "");
    }
}
