#include "scenario.h"

#include "protocol/jsonsplitter.h"

using table::row;

class JsonSplitterTest : public TestCase
{
    Q_OBJECT

    /// Gives a few bytes at a time, as a pipe does.
    struct Trickle : hud::ByteSource
    {
        QByteArray bytes;
        qint64 step = 1;
        QByteArray read(qint64 offset, qint64 size) const override
        {
            return bytes.mid(offset, std::min(size, step));
        }
        qint64 size() const override { return bytes.size(); }
    };

    static std::shared_ptr<Trickle> trickle(const QByteArray &text, qint64 step)
    {
        auto source = std::make_shared<Trickle>();
        source->bytes = json(text);
        source->step = step;
        return source;
    }

    /// Each piece as its line and its text, or `?` for damage.
    static QByteArray pieces(hud::JsonSplitter &splitter)
    {
        QByteArrayList found;
        while (const std::optional<hud::Piece> piece = splitter.next())
            found.append(QByteArray::number(piece->line)
                         + (piece->damage.isEmpty() ? piece->bytes.simplified() : "?"));
        return found.join(' ').replace('"', '\'');
    }

private Q_SLOTS:
    void splits_data()
    {
        table::begin();
        row("nothing", " \n\r\n", "");
        row("lines", "{'a':1}\r\n\n{'b':2}", "1{'a':1} 3{'b':2}");
        row("side by side", "{}{} {}", "1{} 1{} 1{}");
        row("arrays", "[{'a':[1]},{}]\n[]\n[{}]", "1{'a':[1]} 1{} 3{}");
        row("an array over lines", "[\n {},\n {}\n]\n", "2{} 3{}");
        row("what else an array holds", "[1,{},'x']", "11 1{} 1'x'");
        row("pretty-printed", "{\n 'a': {}\n}\n{}", "1{ 'a': {} } 4{}");
        row("brackets in strings", "{'a':'}]\\'{'}{'b':'\\\\'}", "1{'a':'}]\\'{'} 1{'b':'\\\\'}");
        row("byte-order marks", "\xEF\xBB\xBF{}\n\xEF\xBB\xBF{}", "1{} 2{}");
        row("a line of prose", "{}\nhello {}\n{}", "1{} 2? 3{}");
        row("a log line", "[INFO] up\n{}", "1? 2{}");
        row("cut in a string", "{'a':'x\n{}", "1? 2{}");
        row("cut after a value", "{'a':1\n{}\n{}", "1? 2{} 3{}");
        row("cut after a colon", "{'a':\n{}\n{}", "1? 2{} 3{}");
        row("cut at the end", "{}\n{'a':[", "1{} 2?");
        row("damage takes its inner objects along", "{\n 'a': 1 2,\n 'b':\n  {}\n}\n{}", "1? 6{}");
        row("too deep to parse", QByteArray("{'a':").repeated(5000) + "1\n{}", "1? 2{}");
    }
    void splits()
    {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, expected);
        hud::JsonSplitter whole(json(script));
        QCOMPARE(pieces(whole), expected);
        for (const int step : {1, 7, 100000}) {
            hud::JsonSplitter streamed(trickle(script, step), {});
            QCOMPARE(pieces(streamed), expected);
        }
    }

    void resumesFromAPosition()
    {
        const auto source = trickle("[\n{'a':1},\n{'b':2}\n]\n", 4);
        hud::JsonSplitter first(source, {});
        QVERIFY(first.next());
        hud::JsonSplitter second(source, first.position());
        QCOMPARE(pieces(second), "3{'b':2}");
        source->bytes += "{}";
        QCOMPARE(pieces(second), "5{}");
    }

    void aLongLineCostsOnlyItself()
    {
        hud::JsonSplitter splitter(trickle("{}\n{'a':'0123456789abcdef'}\n{}", 5), {});
        splitter.setMaxBytes(16);
        QCOMPARE(pieces(splitter), "1{} 2? 3{}");
    }

    void aFileWideArrayHasNoLimit()
    {
        hud::JsonSplitter splitter(trickle("[{'a':1},{'b':2},{'c':3}]", 5), {});
        splitter.setMaxBytes(16);
        QCOMPARE(pieces(splitter), "1{'a':1} 1{'b':2} 1{'c':3}");
    }
};

const bool isJsonSplitterTestKnown = TestCase::add<JsonSplitterTest>();

#include "jsonsplittertest.moc"
