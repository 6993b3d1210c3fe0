package words

import "maps"

// These headings of tables join the catalogue, in Russian and in Traditional Chinese.
func init() {
	maps.Copy(catalogue(), map[string][2]string{
		// Bayes' table.
		"part":                  {"компонента", "成分"},
		"prior probability":     {"априорная вероятность", "先驗機率"},
		"product":               {"произведение", "乘積"},
		"posterior probability": {"апостериорная вероятность", "後驗機率"},
		"P(model)":              {"P(модель)", "P(模型)"},

		// Predictions.
		"{0} prediction from": {"{0} прогноз от", "{0} 預測下限"},
		"{0} prediction to":   {"{0} прогноз до", "{0} 預測上限"},

		// Groups.
		"expected loss":       {"ожидаемые потери", "期望損失"},
		"mean difference":     {"средняя разность", "平均差異"},
		"{0} difference from": {"{0} разность от", "{0} 差異下限"},
		"{0} difference to":   {"{0} разность до", "{0} 差異上限"},
		"{0} lift from":       {"{0} прирост от", "{0} 提升率下限"},
		"{0} lift to":         {"{0} прирост до", "{0} 提升率上限"},
		"P(beats control)":    {"P(лучше контроля)", "P(優於對照組)"},
	})
}
