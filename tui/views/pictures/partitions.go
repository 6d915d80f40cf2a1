package pictures

import (
	"slices"
	"strconv"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/rows"
	"ddblab/tui/views/theme"
)

// PartitionCount is how many partitions are drawn. DynamoDB does not publish how many a table has.
const PartitionCount = 3

// Placement is where a table or index keeps its items.
type Placement struct {
	Table, Index string
	Roles        string // names the keys
	Sorted       bool   // there is a sort key
	Partitions   [PartitionCount]Partition
	// Key is the partition key value that the last request gave, if it gave one.
	Key string
	// Scanned is set if the last request read without a key.
	Scanned bool
	Tally   rows.Tally
}

// Partition holds some of the keys of one partition.
type Partition struct {
	Groups []Group // the last request's key comes first
	Items  int     // under all its keys, listed or not
	Used   bool    // the last request came here
}

// Group is the items that share a partition key value.
type Group struct {
	Key   string
	Items int
	// Shown is a run of them in the order of the sort key, and Before counts those ahead of it.
	Shown  []Placed
	Before int
}

// Placed is an item, by its sort key value.
type Placed struct {
	Sort    string
	Outcome engine.Outcome
}

const longestKey = 16

// detail is how much of a partition is drawn: so many items of its first key and
// of each other key, with sort key values of so many cells.
type detail struct{ first, others, cells int }

// details go from the fullest to the briefest. Eleven cells hold the date of a timestamp.
var details = []detail{{8, 8, 20}, {4, 4, 20}, {3, 2, 20}, {3, 2, 11}, {3, 0, 11}, {2, 0, 20}, {2, 0, 11}, {1, 0, 20}, {1, 0, 11}}

// drawPartitions sends the last request's key through the hash to its partition.
func drawPartitions(th *theme.Theme, s Scene, width, height int) []string {
	p := s.Placement
	name := plain(p.Table)
	if p.Index != "" {
		name += " › " + plain(p.Index)
	}
	var lines []string
	if height > PartitionCount+1 {
		lines = append(lines, th.Strong.Render(name)+"  "+th.Muted.Render(p.Roles))
	}
	source := th.Muted.Render("key ─▶ hash ─")
	switch {
	case p.Scanned:
		source = th.Title.Render("no key: scan") + " ─"
	case p.Key != "":
		source = th.Title.Render(draw.ClipMiddle(plain(p.Key), min(longestKey, width/7))) + " ━▶ hash ━"
	}
	each := max(1, (height-len(lines)-1)/PartitionCount)
	for i, partition := range p.Partitions {
		lead := draw.Spaces(draw.Width(source))
		if i == PartitionCount/2 {
			lead = source
		}
		fork, under := []string{"┌", "┼", "└"}[i], []string{"│", "│", " "}[i]
		label := " partition " + strconv.Itoa(i+1) + " "
		arrow := th.Muted.Render(fork + "──" + label)
		if partition.Used {
			arrow = th.Title.Render(fork + "━▶" + label)
		}
		below := draw.Spaces(draw.Width(lead)) + th.Muted.Render(draw.Fit(under, draw.Width(arrow)))
		contents := partition.draw(th, p.Sorted, width-draw.Width(below), each)
		lines = append(lines, draw.Prefix(lead+arrow, below, contents)...)
	}
	return append(lines, p.footnote(th, width))
}

// footnote keeps the warning whole for as long as it can, since the picture would mislead without it.
func (p *Placement) footnote(th *theme.Theme, width int) string {
	legend := ""
	if p.Key != "" || p.Scanned {
		legend = p.Tally.Draw(th)
	}
	warnings := []string{
		"Only an example: DynamoDB chooses the hash and the number of partitions.",
		"An example: the real hash and partitions differ.",
		"The partitions are an example.",
	}
	for _, warning := range warnings {
		if len(warning)+draw.Width(legend)+2 <= width {
			return draw.Spread(th.Muted.Render(warning), legend, width)
		}
	}
	return th.Muted.Render("An example.") + "  " + legend
}

// draw shows fewer items of each key until two keys fit on a line, or all of them do.
func (p Partition) draw(th *theme.Theme, sorted bool, width, height int) (lines []string) {
	if len(p.Groups) == 0 {
		return []string{th.Muted.Render("(empty)")}
	}
	for _, d := range details {
		var placed int
		lines, placed = p.pack(th, sorted, d, width, height)
		fits := !slices.ContainsFunc(lines, func(line string) bool { return draw.Width(line) > width })
		// The order of the items in use matters more than the keys beside them.
		if fits && (placed >= min(len(p.Groups), max(2, height)) || p.Used && d.others == 0) {
			break
		}
	}
	return lines
}

// pack fills lines with whole groups, and counts the items of those that are left out.
func (p Partition) pack(th *theme.Theme, sorted bool, d detail, width, height int) (lines []string, placed int) {
	left := p.Items
	more := func(items int) string {
		if items <= 0 {
			return ""
		} else if p.Used && d.others == 0 {
			return th.Muted.Render(" …") // the room goes to the items in use
		}
		return th.Muted.Render(" +" + text.Plural(items, "item"))
	}
	for _, g := range p.Groups {
		most := d.others
		if placed == 0 && (p.Used || d.others > 0) {
			most = d.first
		}
		box, last := g.draw(th, sorted, most, d.cells), len(lines)-1
		tail := ""
		if len(lines) == height {
			tail = more(left - g.Items)
		}
		if last >= 0 && draw.Width(lines[last]+" "+box+tail) <= width {
			lines[last] += " " + box
		} else if len(lines) < height {
			lines = append(lines, box)
		} else {
			break
		}
		left, placed = left-g.Items, placed+1
	}
	lines[len(lines)-1] += more(left)
	return lines, placed
}

// draw puts a key and up to most of its items in brackets, from just before the first that is marked.
func (g Group) draw(th *theme.Theme, sorted bool, most, cells int) string {
	key := draw.ClipMiddle(plain(g.Key), longestKey)
	marked := func(p Placed, words string) string {
		symbol, style := rows.Mark(th, p.Outcome)
		return style.Render(strings.TrimSpace(symbol) + words)
	}
	inside := th.Strong.Render(key) + ": "
	switch {
	case len(g.Shown) == 0:
		inside += th.Muted.Render("no items")
	case !sorted && g.Items == 1:
		inside = marked(g.Shown[0], key)
	case !sorted || most == 0:
		inside += text.Plural(g.Items, "item")
	default:
		at := slices.IndexFunc(g.Shown, func(p Placed) bool { return p.Outcome >= engine.Returned })
		from := max(0, min(at-(most-1)/2, len(g.Shown)-most))
		run := g.Shown[from:min(len(g.Shown), from+most)]
		if g.Before+from > 0 {
			inside += "… "
		}
		var parts []string
		clip := draw.Clip
		if len(run) > 1 && clip(plain(run[0].Sort), cells) == clip(plain(run[len(run)-1].Sort), cells) {
			clip = draw.ClipMiddle // they differ only near their ends
		}
		for _, p := range run {
			parts = append(parts, marked(p, clip(plain(p.Sort), cells)))
		}
		if inside += strings.Join(parts, ", "); g.Before+from+len(run) < g.Items {
			inside += " …"
		}
	}
	return th.Accent.Render("[") + inside + th.Accent.Render("]")
}
