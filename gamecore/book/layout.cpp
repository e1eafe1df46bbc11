#include "gamecore/book/layout.h"

#include "gamecore/base/grid.h"

namespace puzzlebox::book {
namespace {

/// Takes a strip off the top of `rest`.
QRectF takeTop(QRectF& rest, double height) {
    const QRectF strip(rest.topLeft(), QSizeF(rest.width(), height));
    rest.setTop(strip.bottom());
    return strip;
}

QRectF bodyOf(QSizeF page) {
    return printableArea(page).adjusted(0, 0, 0, -footerOf(page).height() - 2);
}

std::vector<QRectF> tiles(const QRectF& area, int count) {
    const int columns = count <= 2 ? 1 : (count <= 6 ? 2 : 3);
    const Size grid{columns, count / columns};
    const double gap = area.width() * 0.04;
    const QSizeF step((area.width() + gap) / grid.columns, (area.height() + gap) / grid.rows);
    std::vector<QRectF> all;
    all.reserve(count);
    for (int index = 0; index < count; ++index) {
        const auto [x, y] = grid.pointOf(index);
        all.emplace_back(area.topLeft() + QPointF(x * step.width(), y * step.height()),
                         step - QSizeF(gap, gap));
    }
    return all;
}

} // namespace

std::vector<Page> paginate(const Format& format, int puzzles, bool withReward) {
    std::vector<Page> pages{{Page::Kind::Cover}};
    for (int first = 0; first < puzzles; first += format.perPage)
        pages.push_back({Page::Kind::Puzzles, first, std::min(format.perPage, puzzles - first)});
    if (withReward)
        pages.push_back({Page::Kind::Reward, 0, puzzles});
    return pages;
}

std::vector<Page> answerPages(const Format& format, int puzzles, bool withCover) {
    const int usual = format.answersPerPage();
    std::vector<Page> pages;
    for (int first = withCover ? coverIndex : 0; format.answers && first < puzzles;
         first += pages.back().count) {
        // The first page has the easiest answers, and takes three more to spare the cover's a page.
        const int most = usual + (first == coverIndex && puzzles % usual == 0 ? 3 : 0);
        pages.push_back({Page::Kind::Answers, first, std::min(most, puzzles - first)});
    }
    return pages;
}

QRectF printableArea(QSizeF page) {
    // Many inkjets cannot print on the last half inch of a full sheet.
    const double margin = std::min(page.width(), page.height()) > 200 ? 13 : 10;
    return QRectF({0, 0}, page).adjusted(margin, margin, -margin, -margin);
}

QRectF footerOf(QSizeF page) {
    QRectF footer = printableArea(page);
    footer.setTop(footer.bottom() - 4.5);
    return footer;
}

std::vector<Panel> puzzlePanels(QSizeF page, int perPage) {
    std::vector<Panel> panels;
    for (QRectF rest : tiles(bodyOf(page), perPage)) {
        const double scale = std::clamp(std::min(rest.width() / 184, rest.height() / 200), 0.5, 1.0);
        const QRectF heading = takeTop(rest, 13 * scale);
        const QRectF rule = takeTop(rest, 12 * scale);
        panels.push_back({heading, rule, rest});
    }
    return panels;
}

QRectF answersHeading(QSizeF page) {
    QRectF body = bodyOf(page);
    return takeTop(body, body.width() * 0.06);
}

std::vector<Panel> answerPanels(QSizeF page, int perPage) {
    std::vector<Panel> panels;
    for (QRectF rest : tiles(bodyOf(page).adjusted(0, answersHeading(page).height() * 1.3, 0, 0), perPage)) {
        const QRectF heading = takeTop(rest, std::clamp(rest.height() * 0.08, 4.0, 6.0));
        panels.push_back({heading, {}, rest});
    }
    return panels;
}

CoverParts coverParts(QSizeF page) {
    const double inset = printableArea(page).width() * 0.045;
    QRectF rest = printableArea(page).adjusted(inset, inset, -inset, -inset);
    const double height = rest.height();
    takeTop(rest, height * 0.06);
    const QRectF title = takeTop(rest, height * 0.18);
    const QRectF subtitle = takeTop(rest, height * 0.06);
    const QRectF picture = takeTop(rest, height * 0.6);
    return {title, subtitle, picture, rest};
}

} // namespace puzzlebox::book
