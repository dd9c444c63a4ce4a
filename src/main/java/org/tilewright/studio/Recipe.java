package org.tilewright.studio;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.io.Shelf;
import org.tilewright.io.Source;
import org.tilewright.io.Spelling;
import org.tilewright.io.YamlPart;
import org.tilewright.io.YamlText;
import org.tilewright.tile.Badge;
import org.tilewright.tile.Kind;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.TileSetReader;
import org.tilewright.tile.Trait;

/** A piece of a rule file that says one thing, and that can be worked into any other. */
record Recipe(String topic, String title, String about, String yaml) {
    private static final Pattern ENTRY = Pattern.compile("(?ms)^###+ ([^\\n]+)\\n(.*?)(?=^##|\\z)");
    private static final Pattern TOPIC = Pattern.compile("(?m)^## (.+)");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```yaml[^\\n]*\\n(.*?)^```");
    private static final Pattern WORD = Pattern.compile("[\\p{L}][\\p{L}\\p{N}-]*+(?!:)");

    /** What makes a recipe a whole game that can be tried, and is no part of what it says. */
    private static final Set<String> FRAME = Set.of("format", "name", "about", "tiles");

    /** Sections whose parts do not add up, so that a recipe's takes the place of the game's. */
    private static final Set<String> WHOLE = Set.of("board", "round", "turn", "winner", "players", "teams");

    /** Each third-level heading that has a block of YAML under it, with the words before the block. */
    static List<Recipe> in(String markdown) {
        List<Recipe> recipes = new ArrayList<>();
        for (Matcher entry = ENTRY.matcher(markdown); entry.find(); ) {
            Matcher block = BLOCK.matcher(entry.group(2));
            if (block.find()) {
                String about = entry.group(2)
                        .substring(0, block.start())
                        .strip()
                        .replaceAll("\\s+", " ")
                        .replace("`", "");
                String topic = TOPIC.matcher(markdown.substring(0, entry.start()))
                        .results()
                        .reduce((earlier, later) -> later)
                        .map(heading -> heading.group(1))
                        .orElse("");
                recipes.add(new Recipe(topic, entry.group(1).strip(), about, block.group(1)));
            }
        }
        return recipes;
    }

    /** The kinds and marks that it names, and what else {@code own} lacks, each with what could stand in, likeliest first. */
    Map<String, List<String>> strangers(TileSet own) {
        YamlText text = YamlText.of(title, yaml);
        String home = text.find("tiles").map(YamlPart::scalar).orElse("carcassonne");
        TileSet theirs =
                Source.shipped(home, Shelf.TILE_SETS).map(TileSetReader::read).orElse(own);
        String start = text.find("supply", "start").map(YamlPart::scalar).orElse("");
        Map<String, List<String>> strangers = new LinkedHashMap<>();
        for (Matcher word = WORD.matcher(body(text)); word.find(); ) {
            String name = word.group();
            if (theirs.kind(name).isPresent() && !name.equals(start)) {
                Kind kind = theirs.kind(name).get();
                strangers.put(
                        name,
                        own.kinds().stream()
                                .sorted(Comparator.comparing((Kind other) -> !Spelling.same(other.name(), name))
                                        .thenComparing(other -> other.style() != kind.style()))
                                .map(Kind::name)
                                .toList());
            } else if (theirs.mark(name).isPresent()) {
                strangers.put(
                        name,
                        own.marks().stream()
                                .map(Badge::name)
                                .sorted(Comparator.comparing(other -> !Spelling.same(other, name)))
                                .toList());
            } else if (traits(theirs).contains(name) && !traits(own).contains(name)) {
                strangers.put(name, traits(own));
            } else if (theirs.tile(name).isPresent() && own.tile(name).isEmpty()) {
                strangers.put(name, own.tiles().stream().map(Tile::id).toList());
            }
        }
        return strangers;
    }

    private static List<String> traits(TileSet set) {
        return set.traits().stream().map(Trait::name).toList();
    }

    private static String body(YamlText text) {
        YamlText body = text;
        for (String key : FRAME) {
            body = body.remove(List.of(key));
        }
        return body.flow(body.root());
    }

    /** The rules with this worked in, and with the designer's own names in place of the strangers. */
    YamlText into(YamlText rules, Map<String, String> names) {
        YamlText recipe = YamlText.of(title, yaml);
        recipe = rename(recipe, names);
        YamlText merged = rules;
        YamlPart root = recipe.root();
        for (int n = 0; n < root.keys().size(); n++) {
            String key = root.keys().get(n).scalar();
            if (!FRAME.contains(key)) {
                merged = merge(merged, key, recipe, root.values().get(n));
            }
        }
        return merged;
    }

    /** Each value is renamed by itself, since a designer's name may need quotes. */
    private static YamlText rename(YamlText recipe, Map<String, String> names) {
        YamlText renamed = recipe;
        for (RuleForm.Field field :
                RuleForm.of(recipe).stream().flatMap(RuleForm.Field::all).toList()) {
            if (field.value() != null) {
                String value = WORD.matcher(field.value())
                        .replaceAll(word -> Matcher.quoteReplacement(names.getOrDefault(word.group(), word.group())));
                renamed = value.equals(field.value()) ? renamed : renamed.set(field.path(), value);
            }
        }
        return renamed;
    }

    private static YamlText merge(YamlText rules, String key, YamlText recipe, YamlPart part) {
        List<String> path = List.of(key);
        // An unlimited supply has no bag, and so no use for the rest of the game's.
        if (WHOLE.contains(key) || recipe.find(key, "unlimited").isPresent()) {
            return rules.put(path, recipe.flow(part));
        }
        boolean listed =
                rules.find(key).filter(own -> own.type() == YamlPart.Type.LIST).isPresent();
        if (part.type() == YamlPart.Type.MAP && !listed) {
            YamlText merged = rules;
            for (int n = 0; n < part.keys().size(); n++) {
                String name = part.keys().get(n).scalar();
                // A parameter that the designer has already tuned keeps its value.
                if (!key.equals("parameters") || merged.find(key, name).isEmpty()) {
                    merged = merged.put(
                            List.of(key, name), recipe.flow(part.values().get(n)));
                }
            }
            return merged;
        }
        List<String> had = rules.find(key).map(YamlPart::items).orElse(List.of()).stream()
                .map(rules::flow)
                .toList();
        List<String> fresh = part.items().stream()
                .filter(item -> !had.contains(recipe.flow(item)))
                // One word with its details needs no braces round it.
                .map(item -> item.keys().size() == 1 ? recipe.flow(item).replaceAll("^\\{|}$", "") : recipe.flow(item))
                .toList();
        return fresh.isEmpty() ? rules : rules.add(path, fresh, Integer.MAX_VALUE);
    }
}
