package flipfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Limits on a workbook, which is held in memory.
const (
	maxWorkbook  = 128 << 20 // bytes, packed or unpacked
	maxInflation = 100       // real sheets unpack to about 10 times their size
	maxElements  = 1 << 21   // in a row, or in a part without rows
	maxToken     = 1 << 20   // bytes in a tag or a text
	maxNesting   = 100
)

var (
	errLargeWorkbook = errors.New("the workbook unpacks past the limits (128 MiB, 100 times its size, a million texts, 16 million cells); save the sheet as CSV")
	errNotWorkbook   = errors.New("this is a damaged workbook, or an archive such as .ods or .zip; save the sheet as .xlsx or CSV")
)

func readWorkbook(r io.Reader, o Options) (Data, error) {
	packed, err := io.ReadAll(io.LimitReader(r, maxWorkbook+1))
	if err != nil {
		return Data{}, err
	}
	if err := checkArchive(packed); err != nil {
		return Data{}, err
	}
	// Equal limits keep excelize from making temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(packed), excelize.Options{UnzipSizeLimit: maxWorkbook, UnzipXMLSizeLimit: maxWorkbook})
	if err != nil || len(book.GetSheetList()) == 0 {
		return Data{}, errNotWorkbook
	}
	defer book.Close()
	sheet, err := chooseSheet(book, o.Sheet)
	if err != nil {
		return Data{}, err
	}
	src, err := openSheet(book, sheet)
	if err != nil {
		return Data{}, err
	}
	data, err := readTable(src, o)
	if at, ok := errors.AsType[*lineError](err); ok {
		err = fmt.Errorf("sheet %s, row %d: %s", quote(sheet), at.line, at.cause)
	}
	return data, err
}

func checkArchive(packed []byte) error {
	if len(packed) > maxWorkbook {
		return errLargeWorkbook
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return errNotWorkbook
	}
	room := uint64(min(maxWorkbook, 4<<20+maxInflation*int64(len(packed))))
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return errLargeWorkbook
		}
		room -= part.UncompressedSize64
	}
	for _, part := range archive.File {
		// Add-ins keep XML in any encoding under customXml, which nothing parses.
		if name := strings.ToLower(part.Name); !strings.HasPrefix(name, "customxml") && (strings.HasSuffix(name, ".xml") || strings.HasSuffix(name, ".rels")) {
			if err := checkPart(part); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkPart reads a part through, because excelize takes broken XML for the
// end of a sheet and allocates for as many elements as it is given.
func checkPart(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return errNotWorkbook
	}
	defer content.Close()
	limited := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(limited)
	isSheet := strings.Contains(part.Name, "worksheets")
	for elements, rows, depth := 0, 0, 0; elements <= maxElements && rows <= excelize.TotalRows && depth <= maxNesting; {
		limited.N = maxToken
		token, err := decoder.Token()
		switch {
		case limited.N == 0:
			return errLargeWorkbook
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return errNotWorkbook
		}
		switch token := token.(type) {
		case xml.StartElement:
			elements++
			depth++
		case xml.EndElement:
			depth--
			if isSheet && token.Name.Local == "row" {
				elements, rows = 0, rows+1
			}
		}
	}
	return errLargeWorkbook
}
