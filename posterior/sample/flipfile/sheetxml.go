package flipfile

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
)

// A workbook's XML is read token by token, which is faster than decoding it into
// structs. A function that is given an element's start reads on to its end.

// nextElement returns the start of the next element of a name, at any depth, or io.EOF.
func nextElement(decoder *xml.Decoder, name string) (xml.StartElement, error) {
	for {
		token, err := decoder.Token()
		if err != nil {
			return xml.StartElement{}, err
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == name {
			return start, nil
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

// eachChild visits the children of the element that has just started.
func eachChild(decoder *xml.Decoder, visit func(start xml.StartElement) error) error {
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			err = visit(token)
		case xml.EndElement:
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// readCharacters returns the text of the element that has just started.
func readCharacters(decoder *xml.Decoder) (string, error) {
	var text strings.Builder
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.StartElement:
			err = decoder.Skip()
		case xml.EndElement:
			return text.String(), nil
		}
		if err != nil {
			return "", err
		}
	}
}

// escapedCharacter matches how a workbook spells what XML cannot hold, such as _x000D_.
var escapedCharacter = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

// readRichText joins the differently styled pieces of a text, and leaves out its phonetic guide.
func readRichText(decoder *xml.Decoder) (string, error) {
	var text strings.Builder
	var readPiece func(xml.StartElement) error
	readPiece = func(start xml.StartElement) error {
		switch start.Name.Local {
		case "r":
			return eachChild(decoder, readPiece)
		case "t":
			piece, err := readCharacters(decoder)
			text.WriteString(piece)
			return err
		}
		return decoder.Skip()
	}
	err := eachChild(decoder, readPiece)
	return escapedCharacter.ReplaceAllStringFunc(text.String(), unescape), err
}

func unescape(escaped string) string {
	code, _ := strconv.ParseUint(strings.Trim(escaped, "_x"), 16, 16) // the pattern has checked the digits
	return string(rune(code))
}

func readSharedTexts(decoder *xml.Decoder) ([]string, error) {
	var texts []string
	for {
		_, err := nextElement(decoder, "si")
		if errors.Is(err, io.EOF) {
			return texts, nil
		}
		if err != nil {
			return nil, err
		}
		text, err := readRichText(decoder)
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
}
