#include "app/games/maze/samples.h"

#include "app/games/maze/kinds.h"
#include "app/games/maze/masks.h"
#include "gamecore/base/text.h"
#include "gamecore/maze/generate/scenes.h"

namespace puzzlebox::maze {
namespace {

/// With few cells, so that they can be told apart in a small picture.
Recipe sampleMaze(const QString& kind, const QString& motif) {
    if (kind == sceneKind)
        return withMotif(firstScenes(), motif);
    Recipe recipe = withMotif(withKind({}, kind), motif);
    if (motif.startsWith(textPrefix))
        recipe.size = {28, 18};
    else if (motif.isEmpty())
        recipe.size = kind == "circle" ? Size{4, 4} : Size{8, 5};
    else if (kind != hiddenKind)
        recipe.size = {16, 16};
    if (kind == bridgesKind)
        recipe.options["bridges"] = 2;
    return recipe;
}

Sample sampleOf(const QString& kind, const Choice& choice, const QString& motif) {
    return {choice, {sampleMaze(kind, motif)}, kind == hiddenKind};
}

} // namespace

std::vector<Sample> kindSamples() {
    const QHash<QString, QString> motifs{{sceneKind, "garden"}, {hiddenKind, "heart"}};
    std::vector<Sample> samples;
    for (const Choice& kind : allKinds())
        samples.push_back(sampleOf(kind.key, kind, motifs.value(kind.key)));
    return samples;
}

std::vector<Sample> motifSamples(const QString& kind) {
    const std::vector<Choice> motifs = kind == sceneKind ? allScenes() : builtInOutlines();
    std::vector<Sample> samples{sampleOf(kind, {{}, MazeText::tr("No outline")}, {})};
    if (kind == sceneKind || kind == hiddenKind) {
        samples.front() = {
            {surpriseMotif, MazeText::tr("Surprise me"), MazeText::tr("A different one in each game.")},
            {},
            kind == hiddenKind};
        for (size_t part = 0; part < 4; ++part)
            samples.front().mazes.push_back(sampleMaze(kind, motifs[part * motifs.size() / 4].key));
    }
    for (const Choice& motif : motifs)
        samples.push_back(sampleOf(kind, motif, motif.key));
    return samples;
}

std::vector<Sample> ownMotifSamples(const QString& kind) {
    return {{{textPrefix, MazeText::tr("A name or a word")},
             {sampleMaze(kind, textPrefix + QString("Hi"))},
             kind == hiddenKind},
            {{pictureMask, MazeText::tr("My own picture")}}};
}

} // namespace puzzlebox::maze
