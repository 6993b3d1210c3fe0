package flipfile

import (
	"slices"

	"golang.org/x/text/encoding/htmlindex"
)

// Options says what a file cannot say for itself. Each field is the flag of the
// same name, and the zero value leaves everything to the file. A column is a
// name in the header, in any case, or a number from 1.
type Options struct {
	// Columns hold the outcomes or the successes, a group each. An element may
	// also be FIRST:LAST, whose outcomes are read across each row.
	Columns []string
	// Trials or Tails make the rows counts. Either has one column for all of
	// Columns, or one for each.
	Trials, Tails []string
	Weight        string   // the column of how many flips a row stands for
	By            []string // a group for each combination of these columns' values
	Case          string   // of the names of groups: "ignore" or "keep"
	Time          string   // the column of dates or numbers that orders the rows

	Sheets   []string // a group each
	Encoding string   // such as "windows-1251"; "" is UTF-8
	Header   string   // "yes" or "no"
	Lines    string   // such as "1,3:40"
	Rows     string   // "flips", "batches", "totals" or "groups"

	Success, Failure []string
}

// The values of Options.Header, Options.Rows and Options.Case.
const (
	headerYes, headerNo    = "yes", "no"
	rowsFlips, rowsBatches = "flips", "batches"
	rowsTotals, rowsGroups = "totals", "groups"
	caseIgnore, caseKeep   = "ignore", "keep"
)

// hasCounts reports whether a row holds successes out of some trials.
func (o Options) hasCounts() bool { return len(o.Trials)+len(o.Tails) > 0 }

// Check returns an [*Error] for options that do not go together, before any file is opened.
func (o Options) Check() error {
	if cause := o.fault(); cause != "" {
		return &Error{Cause: cause, InCall: true}
	}
	return nil
}

func (o Options) fault() string {
	_, badEncoding := htmlindex.Get(o.Encoding)
	words, partners := newVocabulary(o), len(o.Trials)+len(o.Tails)
	inBoth := slices.IndexFunc(words.flagged.tails, func(word string) bool { return words.listed(word) == heads })
	switch {
	case badEncoding != nil && o.Encoding != "":
		return "--encoding " + quote(o.Encoding) + " is unknown; name one such as windows-1251, gbk or big5"
	case !slices.Contains([]string{"", headerYes, headerNo}, o.Header):
		return "--header is yes or no"
	case !slices.Contains([]string{"", rowsFlips, rowsBatches, rowsTotals, rowsGroups}, o.Rows):
		return "--rows is flips, batches, totals or groups"
	case !slices.Contains([]string{"", caseIgnore, caseKeep}, o.Case):
		return "--case is ignore or keep"
	case o.Case != "" && len(o.By) == 0:
		return "--case is for the names of groups, so it needs --by"
	case len(o.Trials) > 0 && len(o.Tails) > 0:
		return "give --trials or --tails, not both"
	case o.hasCounts() && len(o.Columns) == 0:
		return "--trials and --tails need --column, to name the column of successes"
	case partners > 1 && partners != len(o.Columns):
		return "give --trials or --tails once, or once for each --column"
	case o.hasCounts() && (len(o.Success)+len(o.Failure) > 0 || o.Weight != "" || o.Rows == rowsFlips):
		return "--success, --failure, --weight and --rows flips are for outcomes, not for counts"
	case !o.hasCounts() && (o.Rows == rowsBatches || o.Rows == rowsTotals):
		return "--rows " + o.Rows + " needs --trials or --tails"
	case o.Weight != "" && o.Rows != "":
		return "--weight already says what a row is; leave out --rows"
	case o.Rows == rowsGroups && len(o.By) > 0:
		return "--rows groups and --by both make the groups; give one"
	case parseLines(o.Lines) == nil:
		return "--lines counts upward from 1, as in 2:40, 5:, :40 or 1,3:40"
	case inBoth >= 0:
		return quote(words.flagged.tails[inBoth]) + " is in both --success and --failure"
	case words.listed("") != neither:
		return "--success and --failure cannot list an empty value"
	}
	return ""
}
