local stir = require("stir")

return function(percent, names, hooks)
	hooks = hooks or {}
	for name in names:gmatch("%a+") do
		hooks[name] = function(subject)
			return stir(percent, subject)
		end
	end
	return hooks
end
