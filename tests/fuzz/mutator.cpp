// Random bytes nearly always break JSON, and so get no further than the parser. Most changes are
// therefore made to a whole value or line.

#include <QByteArrayList>
#include <QRandomGenerator>
#include <QRegularExpression>

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t mostBytes);

namespace {

const QByteArrayList &awkwardValues()
{
    static const QByteArrayList values =
        QByteArray(
            R"(0 -0 1 -1 2 0.5 -0.5 1e-7 255 256 4096 2147483647 -2147483648 2147483648 )"
            R"(4294967295 9007199254740993 9223372036854775807 -9223372036854775808 )"
            R"(18446744073709551615 1e12 1e15 -1e15 1e19 1e308 -1e308 1.7976931348623157e308 )"
            R"(5e-324 1e-308 1e-999 1e999 true false null {} [] [[]] [{}] [null] "" "." "*" )"
            R"("%1" "nan" "inf" "1e308" "\u0000" "\n" "\u001b" "\ud800" "\udc00" "\uffff" )"
            R"("\ufeff" "\u0130" "ß" "😀" "]]>" "=1" "a.b" "#00000000" nil)")
            .split(' ')
        << '"' + QByteArray(2100, 'x') + '"';
    return values;
}

/// Swaps a string, number or word for an awkward one, for another of the input's, or for a
/// variation of itself.
void changeValue(QByteArray &input, QRandomGenerator &random)
{
    static const QRegularExpression value(QStringLiteral(R"("(?:[^"\\\n]|\\.)*+"(:?)|[\w.+-]++)"));
    QList<std::pair<qsizetype, qsizetype>> values;
    QList<std::pair<qsizetype, qsizetype>> keys;
    for (const QRegularExpressionMatch &match : value.globalMatch(QString::fromLatin1(input))) {
        const bool isKey = match.capturedLength(1) > 0;
        (isKey ? keys : values).append({match.capturedStart(), match.capturedLength() - isKey});
    }
    const bool changesKey = random.bounded(5) == 0 && !keys.isEmpty();
    const auto &places = changesKey ? keys : values;
    if (places.isEmpty())
        return;
    const auto anyOf = [&](const auto &list) { return list.at(random.bounded(list.size())); };
    const auto [start, length] = anyOf(places);
    const int choice = random.bounded(changesKey ? 2 : 5);
    if (choice == 0) {
        const auto [otherStart, otherLength] = anyOf(places);
        input.replace(start, length, input.sliced(otherStart, otherLength));
    } else if (choice == 1) {
        constexpr qsizetype RoomToGrow = 32;
        const qsizetype quote = input.at(start) == '"' ? 1 : 0;
        const qsizetype inside = length - 2 * quote;
        QByteArray text = input.sliced(start + quote, inside) + QByteArray(RoomToGrow, ' ');
        text.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t *>(text.data()),
                                     std::max<qsizetype>(1, inside), text.size()));
        input.replace(start + quote, inside, text);
    } else {
        input.replace(start, length, anyOf(awkwardValues()));
    }
}

/// Repeats or drops one.
void changeLine(QByteArray &input, QRandomGenerator &random)
{
    QByteArrayList lines = input.split('\n');
    const qsizetype chosen = random.bounded(lines.size());
    if (random.bounded(2) == 0)
        lines.removeAt(chosen);
    else
        lines.insert(random.bounded(lines.size() + 1), QByteArray(lines.at(chosen)));
    input = lines.join('\n');
}

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t mostBytes,
                                          unsigned seed)
{
    QRandomGenerator random(seed);
    const int choice = random.bounded(10);
    QByteArray input(reinterpret_cast<const char *>(data), qsizetype(size));
    if (choice < 7)
        changeValue(input, random);
    else if (choice == 7)
        changeLine(input, random);
    if (choice > 7 || input.isEmpty() || size_t(input.size()) > mostBytes)
        return LLVMFuzzerMutate(data, size, mostBytes);
    std::copy(input.cbegin(), input.cend(), data);
    return input.size();
}
