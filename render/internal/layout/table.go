package layout

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/theme"
)

// A Table stands around a scene's first pane, in place of its y axis. Its rows
// are at y = 0, −1, −2 and so on, with names on the left and columns on the right.
type Table struct {
	Rows []Row
	// Counts, if it has a Cell, goes under each name or else after it.
	Counts  Column
	Columns []Column
	Pitch   float64 // the height that a row should have, in em
	// Raised sets the text on top of a row's line, where its curve stands, and not across it.
	Raised bool
}

// A Row is one line of a table.
type Row struct {
	Name   string
	Series string // as in a [Layer]
}

// A Column is a heading, and a number in each row.
type Column struct {
	Part    string
	Heading Text
	Kind    string    // as in a [Label]
	Ink     theme.Ink // if not zero, the cells are bold and in its colour
	Cell    func(row, step int) string
	// At, if not nil, returns the x of the mark whose value a cell states.
	At func(row, step int) float64

	samples []string // a cell of each length, since digits are all as wide
}

// Measures of a table, in em of its own text.
const (
	cellGap      = 1.1
	countsGap    = 0.8 // after a name
	stackedPitch = 2.6 // the least for a name over its counts
)

// A tableForm is how the tables of a page are set. All panels share it.
type tableForm struct {
	size      vg.Length
	stride    int       // every so many rows have their text
	nameRoom  vg.Length // beyond which a name is cut
	isStacked bool      // the counts are under the names
	isWrapped bool      // the headings are brief, and in two lines
	dropped   int       // so many columns are left out, from the right
	noCounts  bool
}

// A placedTable is a table in a form, with the widths that it then has.
type placedTable struct {
	*Table
	tableForm
	names, headings []string
	nameWidth       vg.Length
	left            vg.Length   // all that is before the pane
	ends            []vg.Length // of each column, from the pane
}

func (t *placedTable) right() vg.Length {
	if len(t.ends) == 0 {
		return 0
	}
	return t.ends[len(t.ends)-1]
}

func (t *placedTable) hasCounts() bool { return t.Counts.Cell != nil && !t.noCounts }

// leftOut names what a table does without.
func (t *placedTable) leftOut() (kinds []string) {
	if t.stride > 1 {
		kinds = append(kinds, "some rows' names")
	}
	if t.Counts.Cell != nil && !t.hasCounts() {
		kinds = append(kinds, t.Counts.Kind)
	}
	for _, c := range t.Columns[len(t.ends):] {
		kinds = append(kinds, c.Kind)
	}
	return kinds
}

// fitTables returns the fullest form that leaves a pane of some height its share of a cell's width.
// The text shrinks, headings wrap and long names are cut, and only then is anything left out.
func (g *page) fitTables(width, height vg.Length) tableForm {
	const (
		fairShare, fairScale                 = 0.42, 0.9 // for which the text shrinks no further
		paneShare, nameShare, leastNameShare = 0.33, 0.33, 0.22
		smallest                             = 8 // dots
	)
	first := g.Panels[0]
	pitch := height / vg.Length(first.Panes[0].Y.At(0).Width())
	least := min(g.em, smallest*g.Size.Dot())
	largest := min(g.em, max(pitch/rowPitch, least))
	f := tableForm{size: largest, nameRoom: nameShare * width}
	for _, f.stride = range []int{1, 2, 5, 10, 20, 50, 100} {
		if vg.Length(f.stride)*pitch >= f.size {
			break
		}
	}
	if f.stride > 1 {
		f.dropped, f.noCounts = len(first.Table.Columns), true
	}
	share := vg.Length(fairShare)
	isTooWide := func(p Panel) bool {
		t := g.measureTable(p.Table, f)
		return t.left+t.right() > (1-share)*width
	}
	for {
		for _, squeeze := range g.squeezes() {
			f.size, f.isWrapped = max(squeeze.scale*largest, least), squeeze.wraps
			f.isStacked = pitch >= stackedPitch*f.size
			if (share == paneShare || squeeze.scale >= fairScale) && !slices.ContainsFunc(g.Panels, isTooWide) {
				return f
			}
		}
		switch {
		case share > paneShare:
			share = paneShare
		case f.nameRoom > leastNameShare*width:
			f.nameRoom = leastNameShare * width
		case !f.noCounts:
			f.noCounts = true
		case f.dropped < len(first.Table.Columns):
			f.dropped, f.noCounts = f.dropped+1, false // they may fit again
		default:
			return f
		}
	}
}

// A squeeze makes a table narrower, and loses nothing.
type squeeze struct {
	scale vg.Length // of its text
	wraps bool      // its headings
}

// squeezes returns those to try, from the mildest. Print is sharper than a screen, and bears one more.
func (g *page) squeezes() []squeeze {
	all := []squeeze{{1, false}, {0.9, false}, {1, true}, {0.9, true}, {0.8, true}}
	if g.Size.Physical {
		return append(all, squeeze{0.66, true})
	}
	return all
}

func (g *page) measureTable(table *Table, f tableForm) *placedTable {
	t := &placedTable{Table: table, tableForm: f}
	for _, row := range t.Rows {
		name := g.rowNameStyle(t).shorten(row.Name, f.nameRoom)
		t.names, t.nameWidth = append(t.names, name), max(t.nameWidth, g.rowNameStyle(t).Width(name))
	}
	t.left = t.nameWidth
	if t.hasCounts() {
		if counts := g.cellWidth(t, &t.Counts); f.isStacked {
			t.left = max(t.left, counts)
		} else {
			t.left += countsGap*f.size + counts
		}
	}
	t.left += cellGap * f.size
	for i := range len(t.Columns) - min(f.dropped, len(t.Columns)) {
		heading, width := t.Columns[i].Heading.Form(f.isWrapped), g.cellWidth(t, &t.Columns[i])
		style := g.muted.sized(f.size)
		if f.isWrapped && style.Width(heading) > width {
			heading = inTwoLines(style, heading)
		}
		t.headings = append(t.headings, heading)
		t.ends = append(t.ends, t.right()+cellGap*f.size+max(width, style.Width(heading)))
	}
	return t
}

// inTwoLines breaks a text at the space that makes it narrowest. A range or an inequality in brackets stays whole.
func inTwoLines(style textStyle, text string) string {
	if _, inBrackets, _ := strings.Cut(text, "("); strings.ContainsAny(inBrackets, "0123456789") {
		return text
	}
	best := text
	for at, char := range text {
		if char != ' ' {
			continue
		}
		if broken := text[:at] + "\n" + text[at+1:]; style.Width(broken) < style.Width(best) {
			best = broken
		}
	}
	return best
}

// cellWidth returns the width of a column's widest cell at any step.
func (g *page) cellWidth(t *placedTable, c *Column) vg.Length {
	if c.samples == nil {
		seen := map[int]bool{}
		for step := range g.Steps {
			for row := range t.Rows {
				if cell := c.Cell(row, step); !seen[len(cell)] || step == len(g.Steps)-1 {
					c.samples, seen[len(cell)] = append(c.samples, cell), true
				}
			}
		}
	}
	return g.cellStyle(t, c).Width(strings.Join(c.samples, "\n"))
}

// makeRoomForTables settles the tables' form, and lowers the panes under their headings.
func (g *page) makeRoomForTables(m *grid, width vg.Length) {
	if g.Panels[0].Table == nil {
		return
	}
	width = (width+g.ems(columnGap))/vg.Length(m.columns) - g.ems(columnGap)*vg.Length(min(m.columns, 2))
	for lacking := g.em; lacking > g.ems(leading) && m.pane.Y > 0; { // lower panes may take another form
		m.table = g.fitTables(width, m.pane.Y*m.shares[0])
		lacking = 0
		for _, p := range g.Panels {
			for _, heading := range g.measureTable(p.Table, m.table).headings {
				lacking = max(lacking, g.muted.sized(m.table.size).height(heading)+g.ems(2*leading)-m.above[0])
			}
		}
		m.above[0], m.pane.Y = m.above[0]+lacking, m.pane.Y-lacking/m.shares[0]
		g.dataHeight -= lacking * vg.Length(m.rows)
	}
}
