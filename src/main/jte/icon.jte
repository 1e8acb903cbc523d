@param String name
<svg class="icon ${name}" aria-hidden="true"><use href="#icon-${name}"/></svg>
