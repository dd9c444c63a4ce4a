package org.tilewright.studio;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.io.Location;
import org.tilewright.io.Spelling;
import org.tilewright.io.YamlPart;
import org.tilewright.io.YamlText;

/** Another name for a kind or a mark, put wherever a file means that one. Comments, ids and labels stay as they are. */
record Renaming(String from, String to) {
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{N}_]*(-[\\p{L}\\p{N}_*]+)*");

    /** The keys of a rule file under which no kind is named. */
    private static final Set<String> FRAME = Set.of("format", "name", "about", "tiles");

    /** Those under which keys can be the designer's names too. */
    private static final Set<String> KEYED = Set.of("parameters", "tokens", "board");

    /** @param features the names of the set's kinds, under which a tile says what it shows */
    YamlText inSet(YamlText set, String section, List<String> features) {
        YamlPart declared = set.find(section).orElseThrow();
        List<YamlPart> places =
                new ArrayList<>(declared.type() == YamlPart.Type.MAP ? declared.keys() : declared.items());
        for (YamlPart tile : set.find("tiles").orElseThrow().items()) {
            for (int n = 0; n < tile.keys().size(); n++) {
                String key = tile.keys().get(n).scalar();
                if (Stream.concat(features.stream(), Stream.of("cells", "reverse"))
                        .anyMatch(name -> Spelling.same(name, key))) {
                    places.add(tile.keys().get(n));
                    scalars(tile.values().get(n), true).forEach(places::add);
                }
            }
        }
        return replaced(set, places, Map.of(Spelling.fold(from), to));
    }

    /** A parameter that begins with the name, such as {@code roadPoints}, follows it. */
    YamlText inRules(YamlText rules) {
        YamlPart root = rules.root();
        // A tile may be called as a kind is.
        List<YamlPart> ids = Stream.of("start", "stages")
                .flatMap(key -> rules.find("supply", key).stream())
                .flatMap(part -> scalars(part, false))
                .filter(part -> !part.scalar().contains("$"))
                .toList();
        List<YamlPart> places = IntStream.range(0, root.keys().size())
                .filter(n -> !FRAME.contains(Spelling.fold(root.keys().get(n).scalar())))
                .mapToObj(n -> scalars(
                        root.values().get(n),
                        KEYED.contains(Spelling.fold(root.keys().get(n).scalar()))))
                .flatMap(parts -> parts)
                .filter(part -> !ids.contains(part))
                .toList();
        List<String> used = places.stream()
                .flatMap(part -> WORD.matcher(part.scalar()).results())
                .map(MatchResult::group)
                .map(Spelling::fold)
                .toList();
        if (!Spelling.same(from, to) && used.contains(Spelling.fold(to))) {
            throw Location.of("name").error("your rules already use the word '" + to + "' for something else");
        }
        Map<String, String> words = new HashMap<>(Map.of(Spelling.fold(from), to));
        words.put(Spelling.fold("complete_" + from), "complete_" + to);
        for (YamlPart key : rules.find("parameters").map(YamlPart::keys).orElse(List.of())) {
            if (key.scalar().matches(Pattern.quote(from) + "\\p{Lu}.*") && !to.contains("-")) {
                String renamed = to + key.scalar().substring(from.length());
                words.put(Spelling.fold(key.scalar()), used.contains(Spelling.fold(renamed)) ? key.scalar() : renamed);
            }
        }
        return replaced(rules, places, words);
    }

    private static Stream<YamlPart> scalars(YamlPart part, boolean withKeys) {
        return part.isCollection()
                ? Stream.concat(withKeys ? part.keys().stream() : Stream.empty(), part.values().stream())
                        .flatMap(inner -> scalars(inner, withKeys))
                : Stream.of(part);
    }

    /** @param words the new for the old, which are folded */
    private static YamlText replaced(YamlText yaml, List<YamlPart> places, Map<String, String> words) {
        StringBuilder text = new StringBuilder(yaml.text());
        places.stream()
                .filter(part -> part.type() == YamlPart.Type.SCALAR)
                .sorted(Comparator.comparingInt(YamlPart::start).reversed())
                .forEach(part -> text.replace(
                        part.start(),
                        part.end(),
                        WORD.matcher(text.substring(part.start(), part.end()))
                                .replaceAll(word -> Matcher.quoteReplacement(
                                        words.getOrDefault(Spelling.fold(word.group()), word.group())))));
        return YamlText.of("", text.toString());
    }
}
