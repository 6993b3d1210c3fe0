package table

import (
	"io"
	"iter"
)

// Format is a way to write a table.
type Format struct {
	Name, Extension string

	reader   reader
	hasLists bool
	cell     func(*column, *row) string // for a program; people get readableLines
	write    func(io.Writer, *Table, iter.Seq[[]string]) error
}

// A reader is who or what a format is for.
type reader int

const (
	byProgram reader = iota
	atTerminal
	inDocument
)

// Formats returns every format.
func Formats() []Format {
	return []Format{
		{Name: "text", Extension: ".txt", reader: atTerminal, write: writeText},
		{Name: "json", Extension: ".json", reader: byProgram, hasLists: true, cell: jsonCell, write: writeJSON},
		{Name: "csv", Extension: ".csv", reader: byProgram, cell: csvCell, write: writeCSV},
		{Name: "markdown", Extension: ".md", reader: inDocument, write: writeMarkdown},
		{Name: "latex", Extension: ".tex", reader: inDocument, write: writeLaTeX},
	}
}

// UsesWords reports whether the format heeds [Options.Words].
func (f Format) UsesWords() bool { return f.reader == inDocument }

// IsRounded reports whether the format is for people, and so can be in percent.
func (f Format) IsRounded() bool { return f.reader != byProgram }
