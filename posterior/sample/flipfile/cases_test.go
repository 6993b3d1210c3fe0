package flipfile

import (
	"slices"
	"strings"
)

func readCases() []readCase {
	return slices.Concat(runCases(), headerCases(), outcomeCases(), columnCases(), footerCases(), countCases(), textCases())
}

func runCases() []readCase {
	return []readCase{
		{"letters", "HTTH", "", "2/4"},
		{"digits", "1101", "", "3/4"},
		{"two digits", "10", "", "1/2"},
		{"wrapped", "0110|1110|1", "", "6/9"},
		{"wrapped without a leading zero", "11010110101101011011|10010110101101011011|101", "", "27/43"},
		{"spaces", "H T T|H H", "", "3/5"},
		{"words", "heads tails heads", "", "2/3"},
		{"commas", "H, T, T, H, H,|T,H|", "", "4/7"},
		{"blocks", "HTTHT HHTTH|TTTTT HHHHH", "", "10/20"},
		{"title above spaces", "My first ten coin flips|H T T H|H H T T", "", "4/8"},
		{"title above commas", "Monday, room 4|H,T,T,H,H|H,H,T,T,T", "", "5/10"},
		{"own letters", "L,W,L,L", "success=W", "1/4"},
		{"own letters on lines", "LLLL|WLWW|LW", "success=W", "4/10"},
		{"own words", "loss win loss|win win", "success=win", "3/5"},
		{"two own words", "loss win", "success=win", "!--success"},
		{"narrow grid", "0,1|1,1|0,0", "", "!--column 1:2"},
		{"narrow grid settled", "0,1|1,1|0,0", "column=1:2", "3/6"},
		{"slip in the first line", "HTXH|HTTH", "", `!line 1: "X"`},
		{"slip in the first row", "H,T,X,H,H|H,T,T,H,H", "", `!line 1: "X"`},
		{"labelled first line", "Monday: HTTH|HTTH", "", "!line 1"},
		{"run in a cell", "student,flips|S01,HTTH|S02,h t t", "by=student", "S01:2/4 S02:1/3"},
		{"digits in a cell", "student,flips|S01,0110|S02,1110", "", "5/8"},
		{"even digits, named", "student,flips|S01,1110|S02,1010", "column=flips", "5/8"},
		{"lost zeros", "student,flips|S01,110|S02,1110", "column=flips", "!leading zeros"},
		{"lost zeros settled", "student,flips|S01,110|S02,1110", "column=flips:flips", "5/7"},
		{"lost digits", "flips|1101011010110110000|1101011010110100000", "", "!spreadsheet"},
		{"tens and elevens", "heads|10|11|10", "", "!--trials"},
		{"a column of trials", "heads,flips|52,100|47,100", "", "!--trials"},
		{"doubled key", "flip|H|T|HH|T", "", `!line 4: "HH"`},
		{"across columns", "student,a,b,c|S01,H,T,|S02,T,T,H", "column=a:c by=1", "S01:1/2+1 S02:1/3"},
		{"across numbered columns", "student,1,2,3|S01,1,0,0|S02,0,1,1", "column=1:3", "3/6"},
		{"across positions", "student,1,2,3|S01,1,0,0|S02,0,1,1", "column=2:4", "3/6"},
		{"across, unasked", "student,a,b|S01,H,T|S02,T,H", "", `!"a", "b"`},
	}
}

func headerCases() []readCase {
	return []readCase{
		{"none", "1|0|1", "", "2/3"},
		{"y over digits", "y|1|0", "", "1/2"},
		{"y over yes", "y|yes|no", "", "1/2"},
		{"y over capitals", "y|Y|N", "", "1/2"},
		{"y as a flip", "y|n|y", "", "2/3"},
		{"y named", "y|n|y", "column=y", "1/2"},
		{"y beside an index", "id,y|1,y|2,n|3,n", "", "1/3"},
		{"T over digits", "T|1|0", "", "1/2"},
		{"heads over digits", "heads|1|0", "", "1/2"},
		{"heads over letters", "heads|H|T", "", "1/2"},
		{"heads as a flip", "Heads|tails|heads", "", "2/3"},
		{"success over booleans", "success|TRUE|FALSE", "", "1/2"},
		{"success either way", "student,success|S01,success|S02,failure", "", "!could be a column's name"},
		{"success named", "student,success|S01,success|S02,failure", "column=success", "1/2"},
		{"pandas' series", ",0|0,1|1,0|2,1", "", "2/3"},
		{"pandas' series of two", ",0|0,1|1,1", "", "2/2"},
		{"pandas' named index", "id,0|5,1|6,0|7,1", "", "!could be a column's name"},
		{"pandas' floats", "0|1.0|0.0", "", "1/2"},
		{"pandas' booleans", "0|True|False", "", "1/2"},
		{"pandas' 0 named", "0|1|0", "column=0", "1/2"},
		{"pandas' array", "0,1,2|1,0,1|0,0,1", "", "!several columns"},
		{"pandas' missing", `flip|1.0|""|0.0`, "", "1/2+1"},
		{"write.csv", `"","x"|"1",1|"2",0`, "", "1/2"},
		{"write.csv of one row", `"","x"|"1",0`, "", "0/1"},
		{"write.table", `"arm" "y"|"1" "new drug" 1|"2" "old" 0`, "by=arm column=y", "new drug:1/1 old:0/1"},
		{"write.table of a vector", `"x"|"1" 1|"2" 0|"3" 0`, "", "1/3"},
		{"write.table unquoted", "arm y|1 A 1|2 B 0|3 B 0", "column=y", "1/3"},
		{"aligned", "  id   flip|   1      H|  12      T", "", "1/2"},
		{"title", "Class flips||flip|H|T", "", "1/2"},
		{"title with numbers", "Room,4|Year,2024|id,name,flip|1,S01,H|2,S02,T", "", "1/2"},
		{"title with a comma", "Flips, room four|student,flip|S01,H|S02,T", "", "1/2"},
		{"title like the column", "Flips|student,flips|S01,H|S02,T", "column=flips", "1/2"},
		{"typo under the header", "flip|X|H|T", "", `!line 2: "X"`},
		{"typo under a wide header", "who,what|S01,X|S02,H|S03,T", "", `!line 2: "X"`},
		{"bad number first", "2|0|1|1", "", `!line 1: "2"`},
		{"missing first", "student,flip|S01,|S02,NA|S03,H", "", "1/1+2"},
		{"failure first", "L|W|L", "success=W", "1/3"},
		{"lone failure first", "L|W|W", "success=W", "!--failure"},
		{"rare failure first", "L|" + strings.Repeat("W|", 200) + "L", "success=W", "!--failure"},
		{"usual name", "Outcome|Hungry|Hungry", "success=hungry", "2/2"},
		{"header alone", "flip", "", "!no flips"},
	}
}

func outcomeCases() []readCase {
	return []readCase{
		{"Russian", "бросок|Орёл|решка|ОРЕЛ", "", "2/3"},
		{"Chinese", "結果|正面|反面|正", "", "2/3"},
		{"T and F", "x|T|T|F", "", "2/3"},
		{"T settled in another group", "g,x|A,T|A,T|B,H", "by=g", "A:0/2 B:1/1"},
		{"only T", "x|T|T", "", "!tails or true"},
		{"only T settled", "x|T|T", "success=H", "0/2"},
		{"H, T and F", "x|H|T|F", "", `!line 4: "F"`},
		{"two pairs", "x|H|T|1", "", `!line 4: "1"`},
		{"one and two", "x|1|2|2|1", "", `!"1", "2"`},
		{"one and two settled", "x|1|2|2|2", "success=2", "3/4"},
		{"signs", "x|1|-1|-1", "success=1", "1/3"},
		{"failure alone", "x|W|L|W", "failure=L", "2/3"},
		{"unknown pair", "id,result|1,W|2,L|3,W", "", `!"W", "L"`},
		{"phrases", "state|not cured|cured|not cured", "success=cured", "1/3"},
		{"third value", "x|W|L|D", "success=W", `!line 4: "D"`},
		{"third value sorted", "x|W|L|D", "success=W failure=L,D", "1/3"},
		{"matches neither", "x|W|L|W", "success=win", `!line 3: --success "win" matches none`},
		{"synonym", "x|yes|Y|yes", "success=yes", `!line 3: "Y"`},
		{"listed twice", "W", "success=W failure=w", "!both"},
		{"listed NA", "x|NA|EU|NA", "success=NA", "2/3"},
		{"missing", "id,x|1,H|2,|3,NA|4,#N/A|5,T", "", "1/2+3"},
		{"all missing", "x|NA|NA", "", "!no flips"},
		{"a fraction", "x|1|0.5|0", "", `!line 3: "0.5"`},
		{"empty", "", "", "!no flips"},
	}
}

func columnCases() []readCase {
	many := func(rows string) string { return strings.Repeat(rows, 300) }
	return []readCase{
		{"two candidates", "a,b|1,0|0,0", "", `!"a", "b"; choose with --column`},
		{"any case", "a,Coin B|1,0|0,0", "column=coin_b", "0/2"},
		{"by number", "a,b|1,0|0,0", "column=1", "1/2"},
		{"no such name", "a,b|1,0", "column=c", `!not among the columns: "a", "b"`},
		{"no such number", "1,0|0,1", "column=3", "!1 to 2"},
		{"same name twice", "a,a|1,0", "column=a", "!both named"},
		{"backwards", "a,b|1,0", "column=b:a", "!backwards"},
		{"index without a header", "0,1|1,0|2,0", "", "1/3"},
		{"index of two rows", "id,flip|0,H|1,H", "", "!--column"},
		{"index beside unknown words", "id,result|0,W|1,L", "", "!--column"},
		{"constant beside unknown words", "day,result|1,W|1,L|1,W", "", "!--column"},
		{"small counts", "heads,flips|1,2|0,2|1,3", "", "!--trials"},
		{"second turns out other", "day,flip|" + many("1,H|1,T|") + many("2,H|"), "", "600/900"},
		{"second turns out a count", "visits,flip|" + many("0,H|1,T|") + many("2,H|3,H|"), "", "900/1200"},
		{"typo beside a clean column", "a,b|" + many("H,1|T,0|") + "X,1", "", "!several columns"},
		{"typo beside an index", "id,b|1,H|2,T|3,X|4,H", "", `!line 4: "X"`},
		{"success finds the column", "male,result|1,W|0,L|1,L", "success=W", "1/3"},
		{"groups are not candidates", "arm,y|0,1|1,0|1,1", "by=arm", "0:1/1 1:1/2"},
		{"groups stay text", "g,y|007,1|NA,0|=1+1,1", "by=g", "007:1/1 NA:0/1 =1+1:1/1"},
		{"unnamed group", "g,y|A,1|,0|B,1", "by=g", "!line 3"},
		{"grouped by itself", "g,y|A,1", "by=y column=y", "!--by"},
		{"long row", "name,flip|S01,1|S02, junior,0", "", "!line 3: there are 3 cells"},
		{"short row", "name,flip|S01,1|S02|S03,0", "", "1/2+1"},
	}
}

func footerCases() []readCase {
	return []readCase{
		{"total of one", "id,flip|1,0|2,1|3,0|Total,1", "", "1/3"},
		{"total of none", "name,flip|S01,0|S02,0|TOTAL:,0", "by=name", "S01:0/1 S02:0/1"},
		{"several and a note", "id,flip|1,0|2,1|3,0||Sum,1|Mean,0.33|Source: room 4", "", "1/3"},
		{"in Russian", "имя,x|S01,0|S02,1|Итого,1", "", "1/2"},
		{"in one column", "flip|H|T|Total: 1", "", "1/2"},
		{"under runs", "H,T,T,H,H|T,T,T,H,H|Total,5", "", "5/10"},
		{"without a label", "id,flip|1,0|2,1|3,0|,1", "", "1/3"},
		{"without a label, larger", "name,flip|S01,H|S02,H|S03,T|,2", "", "2/3"},
		{"with a strange label", "id,flip|1,0|2,1|3,0|Gesamt,1", "", "1/3"},
		{"across columns, unlabelled", "name,a,b|S01,1,0|S02,0,0|,1,0", "column=a:b", "1/4"},
		{"bare", "flip|1|1|0|2", "", `!line 5: "2" may be the total`},
		{"bare ten", "flip|" + strings.Repeat("1|0|", 10) + "10", "", "!total"},
		{"bare and set apart", "flip|0|1|0||1", "", "!total"},
		{"in the middle", "g,flip|A,1|A Total,1|B,0", "", "!line 3: this looks like a row of totals"},
		{"someone named Sum", "name,flip|S01,T|Sum,H", "", "1/2"},
		{"of counts", "g,m,n|A,5,10|B,3,10|Total,8,20", "column=m trials=n", "8/20"},
		{"of counts, unlabelled", "g,m,n|A,5,10|B,3,10|,8,20", "column=m trials=n by=g", "A:5/10 B:3/10"},
		{"of counts, bare", "m,n|5,10|3,10|8,20", "column=m trials=n rows=batches", "!line 4: this row is the sum"},
		{"a batch like one", "m,n|5,10|3,10|8,20|Total", "column=m trials=n", "16/40"},
	}
}

func countCases() []readCase {
	const mn = "column=m trials=n "
	return []readCase{
		{"batches", "m,n|5,10|3,10|NA,10", mn, "8/20+1"},
		{"equal batches", "m,n|5,10|5,10", mn, "10/20"},
		{"no header", "5,10|3,10", "column=1 trials=2", "8/20"},
		{"named like outcomes", "heads,n|1,1|0,1", "column=1 trials=2", "1/2"},
		{"running", "m,n|4,10|9,20", mn, "!--rows totals"},
		{"running with a typo", "m,n|4,10|9,20|41,50|20,60|30,70|35,80", mn, "!--rows totals"},
		{"as totals", "m,n|4,10|10,20|14,30", mn + "rows=totals", "14/30"},
		{"as batches", "m,n|4,10|9,20", mn + "rows=batches", "13/30"},
		{"totals by group", "g,m,n|A,4,10|B,1,5|A,9,20|B,2,9", mn + "rows=totals by=g", "A:9/20 B:2/9"},
		{"one row a group", "g,m,n|A,4,10|B,9,20", mn + "by=g", "A:4/10 B:9/20"},
		{"falling totals", "m,n|4,10|3,20", mn + "rows=totals", "!line 3"},
		{"swapped", "m,n|10,4", mn, "!line 2: 10 successes in 4"},
		{"spellings", "m;n|5,0;1e3|2.00;1 000", mn, "7/2000"},
		{"quoted thousands", `m,n|"1,200","2,000"`, mn, "1200/2000"},
		{"bare thousands", "m,n|520,1,200|510,1,100", mn, "!line 2: there are 3 cells"},
		{"dotted thousands", "m;n|1;2.000", mn, "!thousands separator"},
		{"a rate", "m,n|0.5,10", mn, "!not a count"},
		{"negative", "m,n|-1,10", mn, "!not a count"},
		{"no trials at all", "m,n|0,0", mn, "!no flips"},
		{"without --trials", "m,n|5,10|3,10|7,10|2,10", "column=m", "!--trials"},
		{"without --column", "m,n|5,10", "trials=n", "!--column"},
		{"one column twice", "m,n|5,10", "column=n trials=n", "!same column"},
		{"idle --rows", "H", "rows=totals", "!--rows needs --trials"},
		{"idle --success", "m,n|5,10", mn + "success=W", "!--success"},
		{"idle --sheet", "H", "sheet=1", "!--sheet"},
	}
}

func textCases() []readCase {
	return []readCase{
		{"decimal commas", "w;x|1,5;1,0|2,5;0,0", "", "1/2"},
		{"decimal commas in one column", "x|1,0|0,0|1,0", "", "!--column"},
		{"declared delimiter", "sep=;|a;x|p,q;1|r,s;0", "", "1/2"},
		{"comments", "# room 4, day 2|id,x|1,H|# a break, 1|2,T", "", "1/2"},
		{"hash in a header and names", "# of heads,n|5,10", "column=#_of_heads trials=n", "5/10"},
		{"hash in names", "#,x|#1,H|#2,T", "", "1/2"},
		{"a spreadsheet's error", "x|1|#REF!|0", "", "!line 3"},
		{"empty cell between tabs", "a\tb\tc|p\t\t1|q\tH\t0", "column=b", "1/1+1"},
		{"lone CR", "flip\rH\rX\r", "", "!line 3"},
		{"line break in a cell", `note,flip|"a|b",H|c,X|d,T`, "", "!line 4"},
		{"unclosed quote", `note,x|"a,H|b,T`, "", "!line 2: a quote"},
		{"legacy text elsewhere", "caf\xe9,x|\xe9,H|b,T", "", "1/2"},
		{"legacy group", "g,x|caf\xe9,H", "by=g", "!line 2: the text is not in UTF-8"},
		{"legacy outcomes", "x|\xee\xf0\xe5\xeb|\xf0\xe5\xf8\xea\xe0", "success=орел", "!UTF-8"},
		{"legacy footer", "g,x|A,1|B,0|\xc8\xf2\xee\xe3\xee,1", "", "!total"},
		{"UTF-16 without a mark", "H\x00T\x00", "", "!UTF-16"},
		{"xls", "\xd0\xcf\x11\xe0\xa1\xb1", "", "!.xls"},
		{"broken archive", "PK\x03\x04....", "", "!damaged"},
	}
}
