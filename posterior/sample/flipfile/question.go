package flipfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Limits on the search for readings that work.
const (
	maxReadings = 40         // of one question
	maxDepth    = 5          // questions that one offer answers
	maxTrials   = 200        // after which only the first question's readings are tried
	trialCells  = 30_000_000 // past the first rows, which a question shares among its readings
)

// Error is why [Read] or [ReadSequence] refused.
type Error struct {
	Cause string
	// Offers has a line for each reading that works: its flags, and its counts.
	Offers []string
	// InCall is true if the fault is in the options or in typed flips, not in a file.
	InCall bool
}

func (e *Error) Error() string { return strings.Join(append([]string{e.Cause}, e.Offers...), "\n") }

// A question is an error that some flags may settle.
type question struct {
	cause    string
	readings []reading
	advice   string // if no reading works; without it, the last one's error is told
	replaced string // a wrong name that a reading's flag replaces
	isFault  bool   // it is about a row that cannot be counted
	listsAll bool   // a reading is offered even if it leads to a fault and another does not
}

func ask(readings []reading, cause string, args ...any) *question {
	return &question{cause: fmt.Sprintf(cause, args...), readings: readings}
}

func (q *question) Error() string { return q.cause }

// A reading is one answer to a question.
type reading struct {
	flags []flag
	note  string // follows its counts
}

type flag struct{ name, value string }

// answers returns a reading for each value of one flag.
func answers(name string, values ...string) (readings []reading) {
	for _, value := range values {
		readings = append(readings, reading{flags: []flag{{name, value}}})
	}
	return readings
}

// with returns the settings as the command line would have them after a reading's flags.
func (s settings) with(q *question, r reading) settings {
	texts := map[string]*string{
		"weight": &s.Weight, "case": &s.Case, "time": &s.Time, "encoding": &s.Encoding,
		"header": &s.Header, "lines": &s.Lines, "rows": &s.Rows,
	}
	lists := map[string]*[]string{
		"column": &s.Columns, "trials": &s.Trials, "tails": &s.Tails, "by": &s.By,
		"sheet": &s.Sheets, "success": &s.Success, "failure": &s.Failure,
	}
	for _, f := range r.flags {
		if f.name == "lines" {
			s.settlesTotals = s.settlesTotals || !q.isFault // one that skips a fault says nothing of totals
		}
		switch list := lists[f.name]; {
		case list == nil:
			*texts[f.name] = f.value
		case slices.Contains(*list, q.replaced):
			*list = slices.Clone(*list)
			(*list)[slices.Index(*list, q.replaced)] = f.value
		case f.name == "success" || f.name == "failure":
			*list = slices.Concat(*list, strings.Split(f.value, ","))
		default:
			*list = slices.Concat(*list, []string{f.value})
		}
	}
	return s
}

// A search tries readings on what is buffered.
type search struct {
	read    func(*collector) error
	trials  int
	failure string // of the last reading that gave no offer
}

// offers returns about as many readings that work as there is room for, with
// their counts in their notes. Where one raises a further question, each answer
// to that is tried in turn.
func (s *search) offers(q *question, base settings, before []flag, room int) (found []reading) {
	readings := q.readings[:min(len(q.readings), maxReadings)]
	var faultless []reading
	for _, r := range readings {
		if len(before) > 0 && (len(found) >= room || s.trials >= maxTrials) {
			break
		}
		next := base.with(q, r)
		isOverridden := func(f flag) bool { return f.name == "lines" && r.flags[0].name == "lines" }
		flags := append(slices.DeleteFunc(slices.Clone(before), isOverridden), r.flags...)
		next.depth, next.maxCells = base.depth+1, base.maxCells/len(readings)
		start := len(found)
		c, err := collect(next, s.read)
		s.trials++
		further, isQuestion := errors.AsType[*question](err)
		switch {
		case slices.ContainsFunc(r.flags, flag.isUntypable):
		case err == nil:
			found = append(found, reading{flags: flags, note: c.result() + r.note})
		case isQuestion && further.replaced == "" && next.depth < maxDepth:
			for _, offer := range s.offers(further, next, flags, max(2, room/len(readings))) {
				found = append(found, reading{flags: offer.flags, note: offer.note + r.note})
			}
		}
		if !isQuestion || !further.isFault {
			faultless = append(faultless, found[start:]...)
		}
		if err != nil && len(before) == 0 && (len(found) == start || further.isFault && !q.listsAll) {
			s.failure = fmt.Sprintf("with %s, %v", typeFlags(flags), cmp.Or(errors.Unwrap(err), err))
		}
	}
	if len(faultless) > 0 && !q.listsAll {
		return faultless
	}
	return found
}

// explain turns an error into an [Error], with offers if it is a question.
func explain(err error, s settings, read func(*collector) error) *Error {
	q, isQuestion := errors.AsType[*question](err)
	if !isQuestion {
		return &Error{Cause: err.Error(), InCall: s.isTyped}
	}
	s.maxCells = trialCells
	trial := search{read: read}
	offers := trial.offers(q, s, nil, maxReadings)
	cause := err.Error()
	// Of two readings, the one that is not offered may be the one that was meant.
	isOneMissing := len(q.readings) == 2 && trial.failure != "" && !q.isFault && q.replaced == ""
	if isOneMissing && (q.listsAll || len(offers) < 2) || len(offers) == 0 && q.advice == "" && trial.failure != "" {
		cause += " (" + trial.failure + ")"
	}
	switch {
	case len(offers) == 0:
		cause = strings.TrimSuffix(cause+"; "+q.advice, "; ")
	case q.replaced != "":
		cause += ". Replace it with one of:"
	default:
		cause += ". Add one of:"
	}
	return &Error{Cause: cause, Offers: offerLines(offers), InCall: s.isTyped}
}

func offerLines(offers []reading) (lines []string) {
	const widestAligned = 60
	width := 0
	for _, offer := range offers {
		width = max(width, min(widestAligned, len([]rune(typeFlags(offer.flags)))))
	}
	for _, offer := range offers {
		lines = append(lines, fmt.Sprintf("  %-*s    %s", width, typeFlags(offer.flags), offer.note))
	}
	return lines
}

// isUntypable is true of a value that would break the form of an offer's line.
func (f flag) isUntypable() bool {
	return f.value == "" || strings.Contains(f.value, "  ") || strings.ContainsFunc(f.value, unicode.IsControl)
}

// typeFlags writes flags for a POSIX shell.
func typeFlags(flags []flag) string {
	isSpecial := func(char rune) bool {
		return !unicode.IsLetter(char) && !unicode.IsDigit(char) && !strings.ContainsRune("_.,:/+-", char)
	}
	var words []string
	for _, f := range flags {
		if strings.ContainsFunc(f.value, isSpecial) {
			f.value = "'" + strings.ReplaceAll(f.value, "'", `'\''`) + "'"
		}
		words = append(words, "--"+f.name, f.value)
	}
	return strings.Join(words, " ")
}
