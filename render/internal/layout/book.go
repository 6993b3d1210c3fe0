package layout

import "slices"

// Bind returns a sheet whose frames are stills of one size.
func Bind(stills []*Sheet) *Sheet {
	book := *stills[0]
	book.stills, book.Steps, book.Inks, book.LeftOut = stills, nil, nil, nil
	for _, still := range stills {
		book.Steps, book.LeftOut = append(book.Steps, still.Steps[0]), append(book.LeftOut, still.LeftOut...)
		for _, ink := range still.Inks {
			if !slices.Contains(book.Inks, ink) {
				book.Inks = append(book.Inks, ink)
			}
		}
	}
	book.LeftOut = slices.Compact(slices.Sorted(slices.Values(book.LeftOut)))
	return &book
}

// still returns the sheet that is bound as a frame, or nil.
func (s *Sheet) still(frame int) *Sheet {
	if s.isEmpty() || s.stills == nil {
		return nil
	}
	return s.stills[min(max(frame, 0), len(s.stills)-1)]
}
