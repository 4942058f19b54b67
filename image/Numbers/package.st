Package { #name : 'Numbers' }
