package flipfile

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"golang.org/x/sync/errgroup"
)

// The size of a chunk.
const (
	chunkRows  = 1000
	chunkCells = 200_000
)

// A chunk is rows with cells of their own, which outlast the source's next row.
type chunk struct {
	rows  []row
	cells []string
}

// A chunker gathers a source's rows that are not empty.
type chunker struct {
	source
	lastLine        int
	afterGap, ended bool
}

// read fills a chunk anew and returns its rows. There are none at the end.
func (c *chunker) read(into *chunk) ([]row, error) {
	// Another core read this memory last. Clearing claims it all at once, where
	// filling it would wait for one cache line after another.
	clear(into.rows)
	clear(into.cells)
	rows, cells := into.rows[:0], into.cells[:0]
	for len(rows) < chunkRows && len(cells) < chunkCells && !c.ended {
		next, line, err := c.next()
		c.ended = errors.Is(err, io.EOF)
		if err != nil && !c.ended {
			return nil, err
		}
		if next.width() == 0 {
			continue
		}
		start := len(cells)
		cells = append(cells, next...)
		afterGap := c.lastLine > 0 && line > c.lastLine+1
		rows = append(rows, row{record: slices.Clip(cells[start:]), line: line, setApart: afterGap && !c.afterGap})
		c.lastLine, c.afterGap = line, afterGap
	}
	into.rows, into.cells = rows, cells
	return rows, nil
}

// each visits the head and then the rest of the rows but comments, and says which
// is the last. Meanwhile another core reads ahead, which takes as long as the visits.
func (c *chunker) each(head []row, visit func(r *row, isLast bool) error) error {
	const waiting = 4
	ready, stop := make(chan []row, waiting), make(chan struct{})
	var reader errgroup.Group
	reader.Go(func() error {
		defer close(ready)
		// Besides those waiting, one chunk is being filled and one visited.
		chunks := make([]chunk, waiting+2)
		for i := 0; ; i++ {
			rows, err := c.read(&chunks[i%len(chunks)])
			if len(rows) == 0 {
				return err
			}
			select {
			case ready <- rows:
			case <-stop:
				return nil
			}
		}
	})
	held := &head[0]
	for rows, more := head[1:], true; more; rows, more = <-ready {
		for i := range rows {
			if isComment(rows[i].record[0]) {
				continue
			}
			if err := visit(held, false); err != nil {
				close(stop)
				return cmp.Or(err, reader.Wait())
			}
			held = &rows[i]
		}
		// Its chunk may be filled anew once the next has been taken.
		held = &row{record: slices.Clone(held.record), line: held.line, setApart: held.setApart}
	}
	if err := reader.Wait(); err != nil {
		return err
	}
	return visit(held, true)
}
