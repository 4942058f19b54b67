Package { #name : 'JavaScript-Tests' }
