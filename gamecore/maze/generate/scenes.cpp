#include "gamecore/maze/generate/scenes.h"

#include "gamecore/base/text.h"

namespace puzzlebox::maze {

std::vector<Choice> allScenes() {
    return {
        {"apple", MazeText::tr("Apple"), MazeText::tr("Munch through the apple to the leaf.")},
        {"balloon", MazeText::tr("Balloon"), MazeText::tr("Fly through the balloon to the nest.")},
        {"bamboo", MazeText::tr("Bamboo Grove"), MazeText::tr("Help the panda find the basket of bamboo.")},
        {"beach", MazeText::tr("Beach"), MazeText::tr("Help the crab find the sandcastle.")},
        {"burrow", MazeText::tr("Burrow"), MazeText::tr("Help the sleepy mole find its bed.")},
        {"cake", MazeText::tr("Birthday Cake"), MazeText::tr("Help the ant climb the cake to the cherry.")},
        {"castle", MazeText::tr("Castle"), MazeText::tr("Lead the knight through the castle to the crown.")},
        {"cat", MazeText::tr("Big Cat"), MazeText::tr("Help the kitten find the ball of wool.")},
        {"cheese", MazeText::tr("Big Cheese"), MazeText::tr("Nibble through the cheese to the mouse hole.")},
        {"desert", MazeText::tr("Desert"), MazeText::tr("Lead the thirsty camel to the oasis.")},
        {"dinosaur", MazeText::tr("Dinosaur"), MazeText::tr("Help the little dinosaur find the egg.")},
        {"elephant", MazeText::tr("Elephant"), MazeText::tr("Climb over the elephant to the bananas.")},
        {"farm", MazeText::tr("Farm"), MazeText::tr("Drive the tractor home to the barn.")},
        {"forest", MazeText::tr("Autumn Wood"),
         MazeText::tr("Help the hedgehog find the big red toadstool.")},
        {"garden", MazeText::tr("Garden"), MazeText::tr("Hop through the garden to the carrot.")},
        {"hive", MazeText::tr("Beehive"), MazeText::tr("Buzz through the hive to the honey.")},
        {"island", MazeText::tr("Treasure Island"), MazeText::tr("Help the pirate find the treasure.")},
        {"owl", MazeText::tr("Owl"), MazeText::tr("Help the firefly past the owl to the lantern.")},
        {"pond", MazeText::tr("Pond"), MazeText::tr("Help the duckling swim to its mother.")},
        {"railway", MazeText::tr("Railway"), MazeText::tr("Drive the train to the station.")},
        {"robot", MazeText::tr("Robot"), MazeText::tr("Take the plug through the robot to the battery.")},
        {"snow", MazeText::tr("Snow"), MazeText::tr("Help the penguin slide home to the igloo.")},
        {"snowman", MazeText::tr("Snowman"),
         MazeText::tr("Help the robin through the snowman to the present.")},
        {"space", MazeText::tr("Space"), MazeText::tr("Fly the rocket to the planet with the ring.")},
        {"town", MazeText::tr("Town"), MazeText::tr("Drive the car through the town and home.")},
        {"tree", MazeText::tr("Oak Tree"), MazeText::tr("Help the squirrel climb up to the acorn.")},
        {"turtle", MazeText::tr("Turtle"),
         MazeText::tr("Help the ladybird over the turtle to the strawberry.")},
        {"whale", MazeText::tr("Whale"), MazeText::tr("Swim through the whale to the shell.")}};
}

QString storyOf(const QString& scene) {
    const std::vector<Choice> scenes = allScenes();
    const auto found = std::ranges::find(scenes, scene, &Choice::key);
    return found == scenes.end() ? QString() : found->description;
}

} // namespace puzzlebox::maze
