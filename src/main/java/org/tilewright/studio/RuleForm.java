package org.tilewright.studio;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.io.Spelling;
import org.tilewright.io.YamlPart;
import org.tilewright.io.YamlText;

/** A rule file as fields to fill in, for a designer who would rather not see YAML. */
final class RuleForm {
    /** Offered even where the file leaves them out. */
    private static final List<String> BASICS = List.of("name", "about", "players");

    /**
     * A value, or a group of them.
     *
     * @param label its key; empty for an item of a list
     * @param value null for a group
     * @param worded whether it has {@link Choices}: of values or, for a group, of keys
     * @param remark the designer's comment beside it
     */
    record Field(
            List<String> path,
            String label,
            @Nullable String value,
            boolean list,
            boolean worded,
            String remark,
            int line,
            int column,
            List<Field> fields) {
        Stream<Field> all() {
            return Stream.concat(Stream.of(this), fields.stream().flatMap(Field::all));
        }
    }

    private RuleForm() {}

    static List<Field> of(YamlText yaml) {
        List<Field> fields = new ArrayList<>();
        for (String key : BASICS) {
            fields.add(yaml.find(key)
                    .map(part -> field(yaml, List.of(key), key, part))
                    .orElse(new Field(List.of(key), key, "", false, false, "", 0, 0, List.of())));
        }
        field(yaml, List.of(), "", yaml.root()).fields().stream()
                .filter(field -> Stream.concat(BASICS.stream(), Stream.of("format", "tiles"))
                        .noneMatch(key -> Spelling.same(key, field.label())))
                .forEach(fields::add);
        return fields;
    }

    private static Field field(YamlText yaml, List<String> path, String label, YamlPart part) {
        if (!part.isCollection()) {
            String value = part.scalar().isEmpty() ? yaml.flow(part) : part.scalar();
            return new Field(
                    path,
                    label,
                    value,
                    false,
                    Choices.of(path, value).isPresent(),
                    yaml.remark(part),
                    part.line(),
                    yaml.column(part.start()) + 1,
                    List.of());
        }
        boolean list = part.type() == YamlPart.Type.LIST;
        List<Field> fields = IntStream.range(0, part.values().size())
                .mapToObj(n -> {
                    String key = list ? "" : part.keys().get(n).scalar();
                    return field(
                            yaml,
                            YamlText.step(path, list ? n : key),
                            key,
                            part.values().get(n));
                })
                .toList();
        return new Field(
                path,
                label,
                null,
                list,
                !list && !Choices.keysOf(path).isEmpty(),
                part.flow() ? yaml.remark(part) : "",
                part.line(),
                0,
                fields);
    }
}
