#include "gamecore/maze/generate/build_winding.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/generate/furnish.h"
#include "gamecore/maze/generate/site/outline_site.h"
#include "gamecore/maze/generate/winding/branches.h"
#include "gamecore/maze/generate/winding/packing.h"
#include "gamecore/maze/generate/winding/smoothing.h"
#include "gamecore/maze/generate/winding/tour.h"
#include "gamecore/maze/model/network_json.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/play/recipe.h"

namespace puzzlebox::maze {
namespace {

/// The ground that a cell takes, in square steps.
constexpr double groundPerCell = 0.95;
constexpr double fewestWindingCells = 16;

double middleOf(const Grade& grade) {
    return (grade.least + grade.below) / 2;
}

/// The cells that the spec is likely to need.
double cellsFor(const Spec& spec) {
    if (spec.sizeIsAGuess && spec.grade) {
        const double score = middleOf(*spec.grade);
        return std::max(29 + score * (4.1 + score / 250),
                        20.0 + 18 * spec.bridges + 16 * spec.enemies + 8 * spec.keys + 6 * spec.stars);
    }
    return std::clamp<double>(spec.size.cells(), fewestWindingCells, mostWindingCells);
}

Site siteFor(const Spec& spec, Random& random) {
    if (spec.site)
        return *spec.site;
    const QSizeF box = !spec.sizeIsAGuess            ? QSizeF(spec.size.columns, spec.size.rows)
                       : spec.layout == Layout::Wide ? QSizeF(4, 3)
                                                     : QSizeF(1, 1);
    return siteAround(spec.stencil ? *spec.stencil : roundedBox(box), spec.layout, cellsFor(spec), random);
}

/// Draws mazes on one site, and learns from each how many cells and wrong turns the next one needs.
class WindingBuilder {
public:
    WindingBuilder(const Spec& spec, Random& random, const Job& job)
        : spec_(spec), random_(random), job_(job), site_(siteFor(spec, random)), depths_(site_.ground),
          cells_(cellsFor(spec)) {
        if (spec.grade)
            turns_ = middleOf(*spec.grade) / 2.4;
        // As in a lattice, a mask is as large as fits the size.
        if (spec.stencil && !spec.site && !spec.sizeIsAGuess) {
            const QRectF box = site_.ground.darkBox();
            const double step = std::max(box.width() / spec.size.columns, box.height() / spec.size.rows);
            cells_ = std::max(depths_.area() / (step * step), fewestWindingCells);
        }
    }

    Result<Maze> build() {
        // Counted in cells and not in seconds, so that a seed always ends the same way.
        constexpr int mostPackings = 40;
        constexpr double cellBudget = 40'000;
        double spent = 0;
        for (int left = mostPackings;
             left > 0 && spent < cellBudget && leastFlaw_ > tolerance_ && !job_.cancelled(); --left) {
            spent += cells_;
            const double growth = drawOnFreshCells();
            tolerance_ = std::min(tolerance_ + 0.2, givesAway / 2);
            if (spec_.sizeIsAGuess)
                cells_ = std::clamp<double>(cells_ * growth, fewestWindingCells, mostWindingCells);
        }
        if (job_.cancelled())
            return cancellation();
        if (best_ && (leastFlaw_ < outOfBand || spec_.sizeIsAGuess || spec_.grade->gives))
            return *std::move(best_);
        if (best_)
            return Error{MazeText::tr("No maze of %1 with these options came out at this level. "
                                      "Choose another size, or leave the level out.")
                             .arg(sizeTitle(spec_.size))};
        if (spec_.bridges + spec_.keys + spec_.enemies + spec_.stars > 0)
            return Error{
                MazeText::tr("The winding maze has no room for that many bridges, keys, enemies and stars. "
                             "Choose a larger maze or fewer of them.")};
        return Error{MazeText::tr("The picture has no room for winding paths this wide. "
                                  "Choose a larger maze or a bolder outline.")};
    }

private:
    /// Flaws. A lesser one, such as an empty corner, is put up with after a while.
    static constexpr double givesAway = 10;
    static constexpr double outOfBand = 100;

    /// A path's width in steps. What it leaves of the clearance is its outlines and the gap between them.
    double pathWidth() const { return clearance / (site_.isLandscape ? (cells_ < 110 ? 1.58 : 1.46) : 1.33); }

    double pixelsPerStep() const {
        double step = std::sqrt(depths_.area() / (groundPerCell * cells_));
        // An outline's thin parts, such as the strokes of letters, must hold two paths side by side.
        if (spec_.stencil && !spec_.site && spec_.sizeIsAGuess)
            step = std::min(step, 2.15 * depths_.mean());
        if (!spec_.room)
            return step;
        const double narrowest = std::max(site_.picture.width() / spec_.room->width(),
                                          site_.picture.height() / spec_.room->height());
        return std::max(step, 1.002 * narrowest / pathWidth());
    }

    /// Returns how many times more cells the next packing should have.
    double drawOnFreshCells() {
        constexpr int drawsOnAPacking = 10;
        Ground ground{depths_, pixelsPerStep(), pathWidth() / 2 + 0.15};
        const std::optional<Web> web = pack(ground, site_, spec_.bridges, random_, job_);
        const std::vector<int> reached = web ? reachableCells(*web) : std::vector<int>();
        if (std::ranges::count(reached, Web::Exit) == 0)
            return 1.1;
        double growth = 1;
        for (int left = drawsOnAPacking; left > 0 && leastFlaw_ > tolerance_ && !job_.cancelled(); --left)
            growth *=
                std::pow(drawOn(*web, static_cast<double>(reached.size()), ground), 1.0 / drawsOnAPacking);
        return growth;
    }

    Branching branchingFor(const Route& route) const {
        constexpr int few = 3;
        const int length = static_cast<int>(route.size());
        if (!spec_.grade)
            return {std::max(length / 3, 1), mostWindingCells, true};
        const int count = std::max(qRound(turns_), spec_.grade->junctions);
        if (count > few)
            return {count, mostWindingCells, true};
        // A few wrong turns stay inside the band only if each is short enough.
        return {count, static_cast<int>(std::exp2(spec_.grade->below / count) - 1.01), false};
    }

    /// Returns how many times more cells this draw would have liked.
    double drawOn(Web web, double cells, const Ground& ground) {
        constexpr double cramped = 1.15;
        const int stops = std::max(qRound(0.7 * std::sqrt(cells)) - 2 + random_.below(3), 1);
        const Route route = tourOf(web, stops, random_, job_);
        if (route.empty())
            return 1;
        const Branching branching = branchingFor(route);
        const Tree tree = branchOut(web, route, branching, random_);
        if (std::ranges::any_of(web.bridges, [&](const Bridge& bridge) {
                return tree[bridge.over.a].empty() || tree[bridge.under.a].empty();
            }))
            return cramped;
        double growth = 1;
        // Smoothing costs more than all the rest, so a draw is judged without it first.
        const bool loopsNeedIt = spec_.loops > 0;
        for (const bool isSmooth : {false, true}) {
            if (!isSmooth && loopsNeedIt)
                continue;
            if (isSmooth)
                smooth(web, tree, ground, job_);
            Maze maze = mazeOf(web, tree, loopsNeedIt ? web.links : tree, ground);
            if (!furnish(maze))
                return cramped;
            if (isSmooth)
                maze = finished(std::move(maze), ground);
            const double flaw = flawOf(maze, cells);
            if (flaw >= outOfBand && isSmooth == loopsNeedIt)
                growth = learnFrom(difficultyOf(maze, job_), branching);
            if (flaw >= leastFlaw_)
                break;
            if (isSmooth) {
                leastFlaw_ = flaw;
                best_ = std::move(maze);
            }
        }
        return growth;
    }

    double learnFrom(Difficulty difficulty, Branching asked) {
        const double lack = std::clamp(middleOf(*spec_.grade) / (difficulty.score + 0.01), 0.6, 1.6);
        const bool tookEveryFork = difficulty.junctions < asked.count;
        if (!tookEveryFork || lack < 1)
            turns_ *= std::sqrt(lack);
        return tookEveryFork ? std::max(lack, 1.05) : std::min(lack, 1.0);
    }

    bool furnish(Maze& maze) {
        if (!addLocks(maze, spec_.keys, random_, job_))
            return false;
        addLoops(maze, spec_.loops, spec_.grade ? ShortCuts::Shunned : ShortCuts::Welcome, random_, job_);
        return addEnemiesAndStars(maze, spec_.enemies, spec_.stars, random_, job_);
    }

    /// 0 for a maze that is all that was asked.
    double flawOf(const Maze& maze, double cells) const {
        const double filled = maze.lattice.cells() / cells;
        double flaw = std::max(0.0, (site_.isLandscape ? 0.74 : 0.82) - filled) * 10;
        // A path that ends at a bridge is no reason to have one.
        for (const Bridge& bridge : maze.lattice.network().bridges)
            for (const int end : {bridge.over.a, bridge.over.b, bridge.under.a, bridge.under.b})
                flaw += countOf(maze.open[end]) == 1 && spec_.bridges <= 4 ? 0.7 : 0;
        if (!spec_.grade)
            return flaw;
        const Grade& grade = *spec_.grade;
        const auto [score, junctions] = difficultyOf(maze, job_);
        if (score < grade.least || score >= grade.below || junctions < grade.junctions)
            flaw += outOfBand * (1 + std::abs(score / middleOf(grade) - 1)) +
                    std::max(grade.junctions - junctions, 0);
        return flaw + givesAway * giveawayOf(maze, routeWithoutEnemies(maze, job_), grade.demand);
    }

    QPointF onPlane(QPointF pixel, const Ground& ground) const {
        const QPointF point = (pixel - site_.picture.topLeft()) / (pathWidth() * ground.pixelsPerStep);
        return {inHundredths(point.x()), inHundredths(point.y())};
    }

    /// Cells are numbered outward from the start, which is how the maze is shown being built.
    Maze mazeOf(const Web& web, const Tree& tree, const Tree& links, const Ground& ground) const {
        std::vector<int> order{Web::Start};
        std::vector<int> numbers(web.cells(), Web::noCell);
        numbers[Web::Start] = 0;
        Network network;
        for (size_t head = 0; head < order.size(); ++head) {
            network.places.push_back(onPlane(web.places[order[head]] * ground.pixelsPerStep, ground));
            for (const int next : tree[order[head]])
                if (numbers[next] == Web::noCell) {
                    numbers[next] = static_cast<int>(order.size());
                    order.push_back(next);
                }
        }
        for (const int cell : order)
            for (const int other : links[cell])
                if (numbers[cell] < numbers[other])
                    network.links.push_back({numbers[cell], numbers[other]});
        for (const auto& [over, under] : web.bridges)
            network.bridges.push_back(
                {{numbers[over.a], numbers[over.b]}, {numbers[under.a], numbers[under.b]}});
        const QPointF corner = onPlane(site_.picture.bottomRight(), ground);
        network.extent = {corner.x(), corner.y()};

        Maze maze{Lattice(std::move(network))};
        for (const int cell : order)
            forEachSide(maze.inner[numbers[cell]], [&](int side) {
                if (std::ranges::count(tree[cell], order[maze.lattice.neighbour(numbers[cell], side)]) > 0)
                    maze.carve(numbers[cell], side);
            });
        maze.goals = {numbers[Web::Goal]};
        maze.fog = spec_.fog;
        return maze;
    }

    /// The maze in its picture, without the links that stayed shut.
    Maze finished(Maze maze, const Ground& ground) const {
        Network network = maze.lattice.network();
        std::erase_if(network.links, [&](Link link) { return !maze.passageTo(link.a, link.b); });
        const auto boxOf = [&](const QRectF& pixels) {
            const QRectF box = pixels & site_.picture;
            return QRectF(onPlane(box.topLeft(), ground), onPlane(box.bottomRight(), ground));
        };
        network.traveller = boxOf(site_.traveller);
        network.goal = boxOf(site_.goal);
        network.scene = site_.scene;
        if (site_.scene.isEmpty())
            network.silhouette = contoursOf(site_.ground);
        for (Contour& contour : network.silhouette)
            for (QPointF& point : contour)
                point = onPlane(point, ground);
        maze.lattice = Lattice(std::move(network));
        maze.open = maze.inner = maze.lattice.innerSides();
        return maze;
    }

    const Spec& spec_;
    Random& random_;
    const Job& job_;
    Site site_;
    Depths depths_;
    double cells_;
    double turns_ = 0;
    double tolerance_ = 0;
    std::optional<Maze> best_;
    double leastFlaw_ = std::numeric_limits<double>::max();
};

} // namespace

Result<> checkWinding(const Spec& spec) {
    if (!spec.scene.isEmpty() && !spec.mask.isEmpty())
        return Error{MazeText::tr("A scene has an outline of its own. Choose a scene or an outline.")};
    if (!spec.sizeIsAGuess && std::max(spec.size.columns, spec.size.rows) > largestWindingSide)
        return Error{MazeText::tr("A winding maze has at most %1 columns and rows.").arg(largestWindingSide)};
    return {};
}

Result<Maze> buildWinding(const Spec& spec, Random& random, const Job& job) {
    return WindingBuilder(spec, random, job).build();
}

} // namespace puzzlebox::maze
