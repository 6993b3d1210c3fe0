package words

// tablePhrases gives the headings of tables and the controls of the player.
func tablePhrases() map[string][2]string {
	return map[string][2]string{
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
		"expected loss":          {"ожидаемые потери", "期望損失"},
		"mean difference vs {0}": {"средняя разность с группой «{0}»", "與 {0} 的平均差異"},
		"median lift vs {0}":     {"медиана прироста к группе «{0}»", "相對於 {0} 的提升率中位數"},
		"{0} difference from":    {"{0} разность от", "{0} 差異下限"},
		"{0} difference to":      {"{0} разность до", "{0} 差異上限"},
		"{0} lift from":          {"{0} прирост от", "{0} 提升率下限"},
		"{0} lift to":            {"{0} прирост до", "{0} 提升率上限"},
		"control":                {"контроль", "對照組"},

		// Evidence.
		"ln BF₁₀, the prior vs μ = {1}": {"ln BF₁₀, априорное против μ = {1}", "ln BF₁₀：先驗對 μ = {1}"},
		"BF, {2} vs the rest":           {"BF, {2} против остального", "BF：{2} 對其餘部分"},

		// Tables.
		"time":            {"время", "時間"},
		"sequence":        {"последовательность", "序列"},
		"null":            {"гипотеза H₀", "虛無假設"},
		"predictive mean": {"среднее прогноза", "預測平均數"},
		"predictive sd":   {"СКО прогноза", "預測標準差"},
		"variance":        {"дисперсия", "變異數"},
		"missing":         {"пропуски", "缺漏"},
		"level":           {"уровень", "水準"},
		"{0} from":        {"{0} от", "{0} 下限"},
		"{0} to":          {"{0} до", "{0} 上限"},
		"{0} HDI from":    {"{0} HDI от", "{0} HDI 下限"},
		"{0} HDI to":      {"{0} HDI до", "{0} HDI 上限"},

		// The player.
		"Play":        {"Пуск", "播放"},
		"Pause":       {"Пауза", "暫停"},
		"Step":        {"Шаг", "步驟"},
		"Previous":    {"Назад", "上一步"},
		"Next":        {"Вперёд", "下一步"},
		"Full screen": {"Во весь экран", "全螢幕"},
	}
}
