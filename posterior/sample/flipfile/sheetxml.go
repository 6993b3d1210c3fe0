package flipfile

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
)

// eachElement visits the start of every element that an earlier visit has not read past.
// Reading token by token is faster than decoding into structs.
func eachElement(decoder *xml.Decoder, visit func(start xml.StartElement) error) error {
	for {
		token, err := decoder.Token()
		if start, ok := token.(xml.StartElement); ok {
			err = visit(start)
		}
		if err != nil {
			return unlessEOF(err)
		}
	}
}

func attribute(start xml.StartElement, name string) string {
	for _, a := range start.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// content is what stands within a cell or a shared text.
type content struct {
	text                 string
	hasValue, hasFormula bool
	spill                string // the range that an array formula fills
}

// readContent reads to the end of the element that has just started. It joins
// the differently styled pieces of a text, and leaves out its phonetic guide.
func readContent(decoder *xml.Decoder) (c content, err error) {
	var text strings.Builder
	for depth, within := 1, ""; depth > 0 && err == nil; {
		var token xml.Token
		token, err = decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			depth, within = depth+1, token.Name.Local
			c.hasValue, c.hasFormula = c.hasValue || within == "v", c.hasFormula || within == "f"
			if within == "f" && attribute(token, "t") != "shared" {
				c.spill = attribute(token, "ref")
			} else if within == "rPh" {
				depth, err = depth-1, decoder.Skip()
			}
		case xml.CharData:
			if within == "v" || within == "t" {
				text.Write(token)
			}
		case xml.EndElement:
			depth, within = depth-1, ""
		}
	}
	if c.text = strings.TrimSpace(text.String()); strings.Contains(c.text, "_x") {
		c.text = escapedCharacter.ReplaceAllStringFunc(c.text, unescape)
	}
	return c, err
}

// escapedCharacter matches how a workbook spells what XML cannot hold, such as _x000D_.
var escapedCharacter = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

func unescape(escaped string) string {
	code, _ := strconv.ParseUint(strings.Trim(escaped, "_x"), 16, 16) // the pattern has checked the digits
	return string(rune(code))
}
