#pragma once

#include <utility>
#include <vector>

namespace puzzlebox::maze {

/// Union-find, by size and with path halving.
class DisjointSets {
public:
    explicit DisjointSets(int count) : parents_(count, -1) {}

    /// False if the two were together already.
    bool join(int a, int b) {
        a = rootOf(a);
        b = rootOf(b);
        if (a == b)
            return false;
        if (parents_[a] > parents_[b])
            std::swap(a, b);
        parents_[a] += parents_[b];
        parents_[b] = a;
        return true;
    }

    /// Starts to fetch an item that will be joined soon. In a large maze each one is a wait for memory.
    void expect([[maybe_unused]] int item) const {
#ifdef __GNUC__
        __builtin_prefetch(&parents_[item]);
#endif
    }

    int sizeOf(int item) { return -parents_[rootOf(item)]; }

    int rootOf(int item) {
        for (int parent = parents_[item]; parent >= 0; parent = parents_[item]) {
            if (parents_[parent] < 0)
                return parent;
            item = parents_[item] = parents_[parent];
        }
        return item;
    }

private:
    std::vector<int> parents_; ///< A root holds minus its set's size.
};

} // namespace puzzlebox::maze
