#include "widgetswitches.h"

#include "app/editor/layoutoutline.h"
#include "hud/text.h"
#include "hud/widgetkinds.h"
#include "profiles/layoutjson.h"

using namespace Qt::StringLiterals;

WidgetSwitches::WidgetSwitches(OverlayOutput &overlayOutput, ProfileEditor &editor, QObject *parent)
    : KeyedListModel({"widgetId", "label", "switchedOn"}, parent)
    , m_overlayOutput(overlayOutput)
    , m_editor(editor)
{
    connect(&editor, &ProfileEditor::changed, this, &WidgetSwitches::show);
    connect(&overlayOutput, &OverlayOutput::switchesChanged, this, &WidgetSwitches::show);
    show();
}

void WidgetSwitches::show()
{
    QList<Row> rows;
    for (const QJsonValue item : m_editor.value(u"widgets"_s).toArray()) {
        const QString id = item["id"_L1].toString();
        const hud::Widget widget = hud::readWidget(hud::Field(item));
        if (widget.parent.isEmpty() || m_overlayOutput.switches().contains(id)) {
            // "Row" says nothing of what is in it, and its id may.
            const bool isNamed =
                hud::widgetKind(widget.kind)->holdsWidgets && !id.startsWith(widget.kind);
            const QString label = isNamed ? hud::oneLine(id.left(1).toUpper() + id.mid(1))
                                          : LayoutOutline::labelOf(widget);
            rows.append({id,
                         {id, u"%1 (%2)"_s.arg(label, hud::oneLine(id)),
                          m_overlayOutput.switches().value(id, widget.isEnabled)}});
        }
    }
    setRows(rows);
}
