package expr

import (
	"sync"

	"ddblab/internal/dynamo/engine/item"
)

// cacheBudget bounds the text whose trees are kept, and so the trees. Programs
// send the same few expressions again and again, so a full cache simply starts over.
const cacheBudget = 128 << 10

type cacheKey struct {
	grammar grammar
	source  string
}

type treeCache struct {
	mu    sync.RWMutex
	trees map[cacheKey]*Node
	bytes int
}

var parsed = treeCache{trees: map[cacheKey]*Node{}}

// get returns the shared, unbound tree of an expression.
func (c *treeCache) get(g grammar, source string) (*Node, error) {
	if len(source) > maxLength {
		return nil, item.Invalidf("Expression size has exceeded the maximum allowed size; expression size: %d", len(source))
	}
	key := cacheKey{g, source}
	c.mu.RLock()
	tree := c.trees[key]
	c.mu.RUnlock()
	if tree != nil {
		return tree, nil
	}

	tree, err := parse(g, source)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bytes += len(source); c.bytes > cacheBudget {
		clear(c.trees)
		c.bytes = len(source)
	}
	c.trees[key] = tree
	return tree, nil
}
