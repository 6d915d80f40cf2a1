package review

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/item"
)

const (
	// sampledPerTable and sampledInAll are about how many items stand for the described ones.
	sampledPerTable = 10_000
	sampledInAll    = 50_000
	// fewestSampled items of each kind, and values of each attribute, are kept however far the rest shrinks.
	fewestSampled = 200
	// maxTemplateBytes bounds the text that all templates together may make.
	maxTemplateBytes = 64 << 20
	// keyTries times the size of a sample is how often an item is drawn again, which finds even the last free primary key.
	keyTries = 12
	// nearlyAll of a shrunk sample will do, since rounding may leave it a few keys short.
	nearlyAll = 0.98
	// filler is the attribute that brings an item up to its size.
	filler = "otherData"
	// describedDays is the period that described times cover.
	describedDays = 365
)

// describe adds a sample of the described items to the tables.
func (p *Patterns) describe(ctx context.Context, e tables, design *userfiles.Design) error {
	var populations []*population
	totals := map[string]float64{}
	for i, d := range p.descriptions {
		if pop := p.population(design, d, fmt.Sprintf("$.items[%d]", i)); pop != nil {
			populations, totals[pop.table.Name] = append(populations, pop), totals[pop.table.Name]+float64(pop.count)
		}
	}
	g := &generator{tables: e}
	for i, pop := range populations {
		if p.file.Err() != nil {
			break
		}
		pop.shrink(totals[pop.table.Name] / float64(min(sampledPerTable, sampledInAll/len(totals))))
		g.random = rand.New(rand.NewPCG(1, uint64(i)))
		mistake, err := g.load(ctx, pop)
		if err != nil {
			return err
		}
		p.file.Expect(mistake == "", pop.at+".attributes", "%s", mistake)
	}
	return p.file.Err()
}

// shrink divides the items and their values by one factor, so that a value keeps its number of items
// and kinds that share an attribute keep the same values.
func (pop *population) shrink(factor float64) {
	shrunk := func(n int) int { return min(n, max(fewestSampled, int(math.Round(float64(n)/factor)))) }
	pop.sampled = shrunk(pop.count)
	for _, c := range pop.columns {
		c.kept = shrunk(c.values)
	}
}

// generator makes items, the same ones in every run.
type generator struct {
	tables
	random        *rand.Rand
	templateBytes int
}

func (g *generator) load(ctx context.Context, pop *population) (mistake string, err error) {
	stored := g.sample.weigh(g.tables, pop)
	items, err := g.Import(pop.table.Name)
	if err != nil {
		return "", err
	}
	// Values are dealt out and not drawn, so that each has exactly its share.
	deals := make([][]int, len(pop.columns))
	for i := range deals {
		deals[i] = g.random.Perm(pop.sampled)
	}
	padding, fillers := strings.Repeat("x", pop.size), map[int]item.Value{}
	for n := 0; n < pop.sampled && ctx.Err() == nil; n++ {
		it := g.item(pop, n, func(column int) float64 { return (float64(deals[column][n]) + 0.5) / float64(pop.sampled) })
		taken := func() bool { return g.sample.origin(pop.table, it).population != nil }
		for try := 0; taken() && try < keyTries*pop.sampled && g.templateBytes <= maxTemplateBytes && ctx.Err() == nil; try++ {
			it = g.item(pop, n, func(int) float64 { return g.random.Float64() })
		}
		if g.templateBytes > maxTemplateBytes {
			return fmt.Sprintf("the templates make more than the limit of %d MB of text; use `size` for large items, and an id in the key",
				maxTemplateBytes>>20), nil
		}
		if taken() && pop.sampled < pop.count && ratio(n, pop.sampled) >= nearlyAll {
			pop.sampled = n
			break
		} else if taken() {
			return fmt.Sprintf("the primary key has too few different values for %s; add an id to it, or lower `count`",
				text.Plural(pop.count, "item")), ctx.Err()
		}
		if missing := pop.size - it.Size() - len(filler); missing > 0 && pop.column(filler) == nil {
			if _, made := fillers[missing]; !made {
				fillers[missing] = item.String(padding[:missing])
			}
			it = it.With(filler, fillers[missing])
		}
		done, refusal := items.Add(it)
		if refusal != nil {
			return "DynamoDB would refuse such an item: " + refusal.Error(), nil //nolint:nilerr // the refusal is the user's mistake
		}
		if len(done.Violations) > 0 {
			v := done.Violations[0]
			return fmt.Sprintf("%s %s, so it cannot be a key of %s", v.Attribute, v.Why, v.Index), nil
		}
		g.sample.add(pop, it)
	}
	items.Finish()
	stored()
	return "", ctx.Err()
}

// item makes the nth item. Place gives, for each column, where from 0 to 1 among its values the item falls.
func (g *generator) item(pop *population, n int, place func(column int) float64) (it item.Item) {
	span := describedDays * 24 * time.Hour
	ago := time.Duration((float64(pop.sampled-n) - g.random.Float64()) / float64(pop.sampled) * float64(span))
	at := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC).Add(-ago)
	for i, c := range pop.columns {
		if value := g.value(c, place(i), at); value.Kind() != item.Absent {
			it = it.With(c.name, value)
		}
	}
	for _, c := range pop.columns {
		if c.template == "" || g.templateBytes > maxTemplateBytes {
			continue
		}
		g.templateBytes += len(c.template)
		if value := c.template.fill(c.declared, func(name string) item.Value { return valueOf(it, name) }); value.Kind() != item.Absent {
			it, g.templateBytes = it.With(c.name, value), g.templateBytes+len(value.Text())
		}
	}
	return it
}

func (g *generator) value(c *column, place float64, at time.Time) item.Value {
	typed, kind := "", c.declared
	switch {
	case c.word == wordID && kind == item.N:
		typed = strconv.FormatInt(g.random.Int64(), 10)
	case c.word == wordID:
		a, b := g.random.Uint64(), g.random.Uint64()
		typed = fmt.Sprintf("%08x-%04x-4%03x-8%03x-%012x", a>>32, a>>16&0xffff, a&0xfff, b>>52, b&(1<<48-1))
	case c.word == wordTime:
		typed = at.Format(isoMillis)
	case c.word == wordDate:
		typed = at.Format(time.DateOnly)
	case c.word == wordEpoch:
		typed = strconv.FormatInt(at.Unix(), 10)
	case c.numeric:
		typed = strconv.Itoa(c.first + int(place*float64(c.values)))
	case c.values > 0:
		typed = fmt.Sprintf("%0*d", len(strconv.Itoa(c.values)), c.first+c.rank(place))
	default:
		for i, share := range c.shares {
			if place -= share; place < 0 {
				return c.choices[i]
			}
		}
		return item.Value{}
	}
	if kind == item.Absent && (c.numeric || c.word == wordEpoch) {
		kind = item.N
	}
	value, _ := slot{text: typed}.value(kind)
	return value
}

func (c *column) rank(place float64) int {
	if c.skew == 0 {
		return int(place * float64(c.kept))
	} else if place < c.skew {
		return 0
	}
	return 1 + int((place-c.skew)/(1-c.skew)*float64(c.kept-1))
}

// growth is how many items production holds for each one in the sample, among those that share some attributes with an item.
func (pop *population) growth(it item.Item, shared []string) float64 {
	var sources []string
	for _, name := range shared {
		if c := pop.column(name); c != nil {
			sources = append(append(sources, name), c.template.names()...)
		}
	}
	growth := float64(pop.count) / float64(pop.sampled)
	for _, c := range pop.columns {
		switch number, _ := strconv.Atoi(valueOf(it, c.name).Text()); {
		case !slices.Contains(sources, c.name), c.skew > 0 && number == c.first:
		case c.word != "" && c.word != wordDate:
			return 1
		case c.numeric:
			growth /= max(1, float64(c.values)/float64(pop.sampled))
		case c.values > 0:
			growth /= float64(c.values) / float64(c.kept)
		}
	}
	return max(1, growth)
}
