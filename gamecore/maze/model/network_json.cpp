#include "gamecore/maze/model/network_json.h"

#include "gamecore/base/json.h"
#include "gamecore/base/text.h"

#include <QLineF>

namespace puzzlebox::maze {
namespace {

constexpr double longestExtent = 4000;

template <typename Item, typename Write>
QJsonArray listToJson(const std::vector<Item>& items, Write write) {
    QJsonArray list;
    for (const Item& item : items)
        list.append(write(item));
    return list;
}

QJsonArray pointToJson(QPointF point) {
    return {inHundredths(point.x()), inHundredths(point.y())};
}

QJsonArray pointsToJson(const std::vector<QPointF>& points) {
    return listToJson(points, pointToJson);
}

QJsonArray linkToJson(Link link) {
    return {link.a, link.b};
}

/// Nothing unless the value is a list of `least` to `most` items that can all be read.
template <typename Item, typename Read>
std::optional<std::vector<Item>> listFromJson(const QJsonValue& value, int least, int most, Read read) {
    const QJsonArray list = value.toArray();
    if (!(value.isArray() || value.isUndefined()) || list.size() < least || list.size() > most)
        return std::nullopt;
    std::vector<Item> items;
    for (const auto& entry : list) {
        std::optional<Item> item = read(entry);
        if (!item)
            return std::nullopt;
        items.push_back(*std::move(item));
    }
    return items;
}

std::optional<QPointF> pointFromJson(const QJsonValue& value, QSizeF extent) {
    const QPointF point(value[0].toDouble(-1), value[1].toDouble(-1));
    return value.toArray().size() == 2 && QRectF({}, extent).contains(point) ? std::optional(point)
                                                                             : std::nullopt;
}

std::optional<Contour> pointsFromJson(const QJsonValue& value, int least, int most, QSizeF extent) {
    return listFromJson<QPointF>(value, least, most,
                                 [extent](const QJsonValue& point) { return pointFromJson(point, extent); });
}

std::optional<Link> linkFromJson(const QJsonValue& value, const Network& network) {
    const auto ends = listFromJson<int>(value, 2, 2, [&](const QJsonValue& cell) {
        return wholeNumber(cell, 0, static_cast<int>(network.places.size()) - 1);
    });
    if (!ends || QLineF(network.places[ends->front()], network.places[ends->back()]).length() < 1)
        return std::nullopt;
    return Link{ends->front(), ends->back()};
}

std::optional<Bridge> bridgeFromJson(const QJsonValue& value, const Network& network) {
    const auto pair = listFromJson<Link>(value, 2, 2, [&](const QJsonValue& entry) {
        const auto link = linkFromJson(entry, network);
        const auto isIt = [&](Link other) { return other.joins(link->a, link->b); };
        return link && std::ranges::any_of(network.links, isIt) ? link : std::nullopt;
    });
    if (!pair)
        return std::nullopt;
    const auto lineOf = [&](Link link) { return QLineF(network.places[link.a], network.places[link.b]); };
    if (lineOf(pair->front()).intersects(lineOf(pair->back())) != QLineF::BoundedIntersection)
        return std::nullopt;
    return Bridge{pair->front(), pair->back()};
}

Result<> checkLinks(const Network& network) {
    std::vector<std::vector<int>> joined(network.places.size());
    for (const auto [a, b] : network.links) {
        if (std::ranges::count(joined[a], b) > 0)
            return Error{MazeText::tr("Cells %1 and %2 of the maze are linked twice.").arg(a).arg(b)};
        joined[a].push_back(b);
        joined[b].push_back(a);
    }
    for (int cell = 0; cell < std::ssize(joined); ++cell)
        if (joined[cell].empty() || joined[cell].size() > mostLinksAtACell)
            return Error{MazeText::tr("Cell %1 of the maze must have from 1 to %2 links.")
                             .arg(cell)
                             .arg(mostLinksAtACell)};
    return {};
}

Result<> readPicture(const QJsonObject& json, Network& network) {
    const auto corners = pointsFromJson(json["figures"], 4, 4, network.extent);
    if (corners) {
        network.traveller = {corners->at(0), corners->at(1)};
        network.goal = {corners->at(2), corners->at(3)};
    }
    if (!network.traveller.isValid() || !network.goal.isValid())
        return Error{
            MazeText::tr("The maze's “figures” must be two corners each of two boxes in its picture.")};
    auto silhouette =
        listFromJson<Contour>(json["silhouette"], 0, mostWindingCells, [&](const QJsonValue& line) {
            return pointsFromJson(line, 3, 10 * mostWindingCells, network.extent);
        });
    if (!silhouette)
        return Error{MazeText::tr("The maze's “silhouette” must be lists of points in its picture.")};
    network.silhouette = *std::move(silhouette);
    if (json.contains("scene") && !json["scene"].isString())
        return Error{MazeText::tr("The maze's “scene” must be a name.")};
    network.scene = json["scene"].toString();
    return {};
}

} // namespace

QJsonArray bridgesToJson(const Network& network) {
    return listToJson(network.bridges, [](const Bridge& bridge) {
        return QJsonArray{linkToJson(bridge.over), linkToJson(bridge.under)};
    });
}

QJsonObject networkToJson(const Network& network) {
    QJsonObject json{{"extent", pointToJson({network.extent.width(), network.extent.height()})},
                     {"places", pointsToJson(network.places)},
                     {"links", listToJson(network.links, linkToJson)},
                     {"figures", pointsToJson({network.traveller.topLeft(), network.traveller.bottomRight(),
                                               network.goal.topLeft(), network.goal.bottomRight()})}};
    if (!network.bridges.empty())
        json["bridges"] = bridgesToJson(network);
    if (!network.scene.isEmpty())
        json["scene"] = network.scene;
    if (!network.silhouette.empty())
        json["silhouette"] = listToJson(network.silhouette, pointsToJson);
    return json;
}

Result<Network> networkFromJson(const QJsonObject& json) {
    const auto corner = pointFromJson(json["extent"], {longestExtent, longestExtent});
    if (!corner || std::min(corner->x(), corner->y()) < 1)
        return Error{MazeText::tr("The maze's “extent” must be a width and a height from 1 to %1.")
                         .arg(longestExtent)};
    Network network{.extent = {corner->x(), corner->y()}};
    // A generator that aims at the limit may pass it a little.
    constexpr int mostPlaces = 2 * mostWindingCells;
    auto places = pointsFromJson(json["places"], 2, mostPlaces, network.extent);
    if (!places)
        return Error{MazeText::tr("The maze's “places” must be a list of 2 to %1 points in its picture.")
                         .arg(mostPlaces)};
    network.places = *std::move(places);
    auto links = listFromJson<Link>(json["links"], 1, 2 * mostPlaces,
                                    [&](const QJsonValue& link) { return linkFromJson(link, network); });
    if (!links)
        return Error{MazeText::tr("The maze's “links” must be pairs of its cells, at least 1 apart.")};
    network.links = *std::move(links);
    if (const auto done = checkLinks(network); !done)
        return done.error();
    auto bridges = listFromJson<Bridge>(json["bridges"], 0, mostBridges, [&](const QJsonValue& pair) {
        return bridgeFromJson(pair, network);
    });
    if (!bridges)
        return Error{MazeText::tr("The maze's “bridges” must be at most %1 pairs of links that cross.")
                         .arg(mostBridges)};
    network.bridges = *std::move(bridges);
    if (const auto done = readPicture(json, network); !done)
        return done.error();
    return network;
}

} // namespace puzzlebox::maze
