package flipfile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// An element is an XML tag. A cell or a shared text also has what stands within it.
type element struct {
	xml.StartElement
	text                 string
	hasValue, hasFormula bool
	spill                string // the range that an array formula fills
}

func (e *element) attribute(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

var errUnmatchedTags = errors.New("its tags do not match")

// eachElement visits the elements of one of the files within the workbook: a cell
// or a shared text at its end, and others at their start. It joins the differently
// styled pieces of a text, and leaves out its phonetic guide.
func (b *workbook) eachElement(part string, visit func(*element) error) (err error) {
	content, ok := b.files[strings.ToLower(part)]
	if !ok {
		return fmt.Errorf("its part %s is missing", quote(part))
	}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader = b.CharsetReader
	var cell, other element
	var text []byte
	var token xml.Token
	open := []string{"", ""} // so that every tag has two parents
	for err == nil {
		token, err = decoder.RawToken() // resolving namespaces would take a fifth longer
		within := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			open, other.StartElement = append(open, token.Name.Local), token
			switch token.Name.Local {
			case "c", "si":
				cell, text = other, text[:0]
			case "v":
				cell.hasValue = true
			case "f":
				if cell.hasFormula = true; other.attribute("t") != "shared" {
					cell.spill = other.attribute("ref")
				}
			default:
				err = visit(&other)
			}
		case xml.CharData:
			if within == "v" || within == "t" && open[len(open)-2] != "rPh" {
				text = append(text, token...)
			}
		case xml.EndElement:
			if open = open[:len(open)-1]; token.Name.Local != within {
				return errUnmatchedTags
			}
			if within == "c" || within == "si" {
				cell.text = unescape(strings.TrimSpace(string(text)))
				err = visit(&cell)
			}
		}
	}
	if err = unlessEOF(err); err == nil && open[len(open)-1] != "" {
		return errUnmatchedTags
	}
	return err
}

// escapedCharacter matches how a workbook spells what XML cannot hold, such as _x000D_.
var escapedCharacter = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapedCharacter.ReplaceAllStringFunc(text, func(escaped string) string {
		code, _ := strconv.ParseUint(strings.Trim(escaped, "_x"), 16, 16) // the pattern has checked the digits
		return string(rune(code))
	})
}
